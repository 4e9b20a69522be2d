export { applyChange, createUnlessTaken, planBackup, planFile, type Change, type Place } from './changes.js';
export { checkoutsOf, wouldBeCommitted, type Checkouts } from './checkouts.js';
export { attempt, fail, note, ok, warn, type Check } from './doctor-checks.js';
export { keepingOutOfGit, planExclusions } from './git-exclude.js';
export { checkGitHooks } from './git-hooks/doctor.js';
export { planGitHooks, planWorktreeHooks } from './git-hooks/plan.js';
export { CLI_SCRIPT, lastingFolder, schemaComment, type Installation } from './installation.js';
export {
  candidatesFor,
  findTypedProject,
  isProjectFolder,
  planMembers,
  usualGroup,
  type Candidate,
} from './neighbours.js';
export { shellWord } from './shell-word.js';
