export type { FilesOptions } from './files/claude-memory.js';
export { filesSource } from './files/files-source.js';
export { harnessMemSource, type HarnessMemOptions } from './harness-mem/harness-mem-source.js';
export { mainCheckoutOf } from './folders.js';
export { locateMember, type LocateOptions } from './locate-member.js';
export { readNotes, type Note } from './files/notes.js';
export { stripPrivate } from './private-blocks.js';
export { snippetRange, type SnippetOptions } from './matching/snippet.js';
export type {
  Env,
  Hit,
  MemorySource,
  Project,
  ProjectProblem,
  ReadableSource,
  Reading,
  SearchRequest,
  SearchResult,
} from './source.js';
