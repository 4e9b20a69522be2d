export { listFiles, tempFolder, writeFiles, type Files } from './temp-folder.js';
export { tempCache } from './temp-cache.js';
export { fakeHarnessMem, type FakeHarnessMem, type Fault, type FaultKind } from './fake-harness-mem.js';
export { fakeReviewer, type FakeReviewer, type Script, type SentPassage } from './fake-reviewer.js';
export type { FakeRecord } from './fake-memory.js';
export { CLI, machine, REPOSITORY, type Machine, type Outcome, type RunOptions } from './built-cli.js';
export { git, gitRepository, type History } from './git-repository.js';
export { KATAKANA_CASES, LEGAL_FORM_CASES, PRIVATE_TAG_CASES } from './rule-cases.js';
export { SAMPLE_DICTIONARY, SAMPLE_PROJECTS, STRICT_KATAKANA } from './sample-projects.js';
export {
  docx,
  pdf,
  pptx,
  xlsx,
  zip,
  type PdfText,
  type Sheet,
  type SheetCell,
  type Slide,
  type WordBlock,
} from './office-files.js';
export { longNotes } from './long-notes.js';
