import { installationOf } from '@sumikeshi/text';
import { IndexStore } from '../index/index-store.js';
import { keyOutsideText, type Unit } from '../index/note-index.js';
import { parseQuery } from '../matching/query.js';
import { unitOf } from '../ranking/passage.js';
import { rankingOf } from '../ranking/ranking.js';
import type { Shelf } from '../ranking/waiting-list.js';
import { failureOf, sourceThatReads, type Filing, type ProjectProblem, type ReadableSource } from '../source.js';
import { NoteArchive } from './archive.js';
import type { FilesOptions } from './finding/claude-memory.js';
import { GAPS, type Gap } from './finding/skipped.js';
import { NOTE_ID } from './ids.js';
import { NoteCache } from './note-cache.js';
import type { ParsedNote } from './parsed-note.js';
import { ProjectNotes } from './project-notes.js';

const VERSION = installationOf(import.meta.url);

function* unitsOf({ passages, gaps = [] }: ParsedNote): Generator<Unit> {
  for (const passage of passages) yield unitOf(passage);
  if (gaps.length > 0) yield { numbers: new Map(gaps.map((gap) => [keyOutsideText(gap), 1])) };
}

/**
 * Searches the notes in each project's folder. Keep the source to search again quickly: it holds an index
 * of the notes, and reads again only those that changed and those that it may show.
 */
export function filesSource(options: FilesOptions): ReadableSource {
  const cache = new NoteCache();
  const words = new IndexStore('words', VERSION, options.index);
  const filed = new Map<string, { store: IndexStore; archives: Map<string, NoteArchive> }>();

  async function shelfOf(project: number, notes: ProjectNotes): Promise<Shelf> {
    const index = await words.update(notes.indexName, notes.filedBy(unitsOf));
    for (const gap of Object.keys(GAPS) as Gap[]) {
      for (const unit of index.unitsWith([keyOutsideText(gap)])) notes.addGap(gap, index.positionOf(unit));
    }
    return { project, index, passageOf: (unit) => notes.at(index.positionOf(unit))?.passages[index.ordinalOf(unit)] };
  }

  async function archiveOf(notes: ProjectNotes, filing: Filing): Promise<NoteArchive> {
    if (!filed.has(filing.version)) {
      const store = new IndexStore('archive', `${VERSION} ${filing.version}`, options.index);
      filed.set(filing.version, { store, archives: new Map() });
    }
    const { store, archives } = filed.get(filing.version)!;
    const archive = await NoteArchive.of(notes, store, filing, archives.get(notes.indexName));
    archives.set(notes.indexName, archive);
    return archive;
  }

  return sourceThatReads(NOTE_ID, async (request) => {
    const { query, also = [], projects, wanted } = request;
    const concepts = parseQuery([query, ...also]);
    const failures: ProjectProblem[] = [];
    const all = await Promise.all(
      projects.map((project, at) =>
        ProjectNotes.list(project, options, cache).catch(
          (error: unknown) => void (failures[at] = failureOf(at, error)),
        ),
      ),
    );
    const shelves: Shelf[] = [];
    for (const [project, notes] of all.entries()) {
      if (notes !== undefined && concepts.length > 0) shelves.push(await shelfOf(project, notes));
    }
    const matches = wanted && all.flatMap((notes, project) => notes?.find(project, wanted) ?? []).slice(0, 1);
    return {
      best: matches ? () => ({ matches, weak: false }) : rankingOf(concepts, shelves, { ...request, semantic: false }),
      archiveOf: async (project, filing) => all[project] && archiveOf(all[project], filing),
      contentsOf: (project) => all[project]?.contents() ?? [],
      gapsOf: (project, which) => all[project]?.gaps(which) ?? [],
      texts: projects.map(() => []),
      // A note's fault shows only when it is first read, which may be later, through an archive.
      get problems() {
        return all.flatMap(
          (notes, project) =>
            notes?.warnings.map((each) => ({ ...each, project, failed: false })) ?? failures[project]!,
        );
      },
      roots: projects.map(({ root }) => root),
    };
  });
}
