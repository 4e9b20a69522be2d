export type { FilesOptions } from './files/finding/claude-memory.js';
export { unnamedDocuments } from './files/finding/note-locations.js';
export { countUnreadMarkdown, describeUnread, type Unread } from './files/finding/unread.js';
export { filesSource } from './files/files-source.js';
export { harnessMemSource, type HarnessMemOptions } from './harness-mem/harness-mem-source.js';
export { localIdentity, type LocalIdentity } from './harness-mem/identity/local-identity.js';
export { serveFiling } from './indexing/thread.js';
export { isWithin, locateMember, mainCheckoutOf, type LocateOptions } from '@sumikeshi/text';
export { readNotes, type Note } from './files/notes.js';
export { hasMinusSign } from './matching/operators.js';
export { outlineOf } from './markdown/outline.js';
export { splitParts } from './markdown/parts.js';
export { findPrivateBlocks, stripPrivate } from './private-blocks.js';
export { matchFinder } from './snippet/matches.js';
export { snippetRange, type SnippetOptions } from './snippet/snippet.js';
export { snippetSurroundings } from './snippet/surroundings.js';
export { KINDS } from './source.js';
export type {
  Archive,
  Content,
  Env,
  Filing,
  Hit,
  Kind,
  Match,
  NoteSettings,
  MemorySource,
  Project,
  ProjectProblem,
  ReadableSource,
  Reading,
  ReadRequest,
  SearchRequest,
  SearchResult,
} from './source.js';
