import { installationOf } from '@sumikeshi/text';
import { IndexStore } from '../index/index-store.js';
import type { Unit } from '../index/note-index.js';
import { parseQuery } from '../matching/query.js';
import { unitOf } from '../ranking/passage.js';
import { rankingOf } from '../ranking/ranking.js';
import type { Shelf } from '../ranking/waiting-list.js';
import { failureOf, sourceThatReads, type Filing, type ProjectProblem, type ReadableSource } from '../source.js';
import { NoteArchive } from './archive.js';
import type { FilesOptions } from './finding/claude-memory.js';
import { NoteCache } from './note-cache.js';
import type { ParsedNote } from './parsed-note.js';
import { ProjectNotes } from './project-notes.js';

const ID = /^n[0-9a-f]{10}\d{1,5}$/;
const VERSION = installationOf(import.meta.url);

function* unitsOf({ passages }: ParsedNote): Generator<Unit> {
  for (const passage of passages) yield unitOf(passage);
}

/**
 * Searches the Markdown memory in each project's folder. Keep the source to search again quickly: it holds an index
 * of the notes, and reads again only those that changed and those that it may show.
 */
export function filesSource(options: FilesOptions): ReadableSource {
  const cache = new NoteCache();
  const words = new IndexStore('words', VERSION, options.index);
  const filed = new Map<string, { store: IndexStore; archives: Map<string, NoteArchive> }>();

  async function shelfOf(project: number, notes: ProjectNotes): Promise<Shelf> {
    const index = await words.update(notes.folder, notes.filedBy(unitsOf));
    return { project, index, passageOf: (unit) => notes.at(index.positionOf(unit))?.passages[index.ordinalOf(unit)] };
  }

  async function archiveOf(notes: ProjectNotes, filing: Filing): Promise<NoteArchive> {
    if (!filed.has(filing.version)) {
      const store = new IndexStore('archive', `${VERSION} ${filing.version}`, options.index);
      filed.set(filing.version, { store, archives: new Map() });
    }
    const { store, archives } = filed.get(filing.version)!;
    const archive = await NoteArchive.of(notes, store, filing, archives.get(notes.folder));
    archives.set(notes.folder, archive);
    return archive;
  }

  return sourceThatReads(ID, async ({ query, also = [], projects, wanted, since, until }) => {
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
      best: matches ? () => ({ matches, weak: false }) : rankingOf(concepts, shelves, { also, since, until }),
      archiveOf: async (project, filing) => all[project] && archiveOf(all[project], filing),
      contentsOf: (project) => all[project]?.contents() ?? [],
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
