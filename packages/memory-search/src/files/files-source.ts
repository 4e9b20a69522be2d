import type { FilesOptions } from './claude-memory.js';
import type { NoteCache } from './note-cache.js';
import { Listings } from './note-locations.js';
import { visitNotes } from './notes.js';
import { parseQuery } from '../matching/query.js';
import { Ranking } from '../matching/ranking.js';
import { failureOf, sourceThatReads, type ProjectProblem, type ReadableSource } from '../source.js';

/**
 * Searches the Markdown memory in each project's folder. Keep the source to search again quickly: it holds the notes
 * in memory, never on disk, and reads again only those that changed.
 */
export function filesSource(options: FilesOptions): ReadableSource {
  let loading: Promise<NoteCache> | undefined;
  const listings = new Listings();
  return sourceThatReads(async ({ query, projects }) => {
    const texts = projects.map((): string[] => []);
    const ranking = new Ranking(parseQuery(query));
    // The Markdown parser is slow to load, and only a search of files needs it.
    const cache = await (loading ??= import('./note-cache.js').then((loaded) => new loaded.NoteCache()));
    const problems = projects.flatMap(({ root }, project): ProjectProblem[] => {
      const now = Date.now();
      try {
        const warnings = visitNotes(root, options, listings, (file) => {
          const note = cache.get(file, now);
          for (const passage of note.passages) {
            ranking.add(project, passage);
            texts[project]!.push(passage.whole);
          }
          if (note.frontMatter !== undefined) texts[project]!.push(note.frontMatter);
          return note.skipped ?? note.bytes;
        });
        return warnings.map((warning) => ({ ...warning, project, failed: false }));
      } catch (error) {
        return [failureOf(project, error)];
      }
    });
    return { best: ranking.best.bind(ranking), texts, problems, roots: projects.map(({ root }) => root) };
  });
}
