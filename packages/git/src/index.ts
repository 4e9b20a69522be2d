export type { FileChange } from './changes.js';
export { readCommits, type Commit } from './commits.js';
export { readProvenance, type Provenance } from './provenance.js';
export { openRepository, type Repository, type Revision } from './repository.js';
export type { GitOptions } from './run-git.js';
export { locateGitFile, readTracking, type Tracking } from './tracking.js';
export { listUnignored } from './unignored.js';
