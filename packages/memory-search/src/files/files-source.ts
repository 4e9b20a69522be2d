import { sourceThatReads, type ReadableSource } from '../source.js';
import type { FilesOptions } from './finding/claude-memory.js';
import type { FolderSource } from './folder-source.js';

const ID = /^n[0-9a-f]{10}\d{1,5}$/;

/**
 * Searches the Markdown memory in each project's folder. Keep the source to search again quickly: it holds an index
 * of the notes, and reads again only those that changed and those that it may show.
 */
export function filesSource(options: FilesOptions): ReadableSource {
  let source: Promise<FolderSource> | undefined;
  return sourceThatReads(ID, async (request) => {
    // The Markdown parser is slow to load, and only a search of files needs it.
    source ??= import('./folder-source.js').then((loaded) => new loaded.FolderSource(options));
    return (await source).read(request);
  });
}
