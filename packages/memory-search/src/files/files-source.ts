import { IndexStore } from '../index/index-store.js';
import { keyOutsideText, type NoteIndex } from '../index/note-index.js';
import { Indexer } from '../indexing/indexer.js';
import { parseQuery } from '../matching/query.js';
import { rankingOf } from '../ranking/ranking.js';
import type { Shelf } from '../ranking/waiting-list.js';
import {
  failureOf,
  problemOf,
  sourceThatReads,
  type Filing,
  type ProjectProblem,
  type ReadableSource,
  type ReadRequest,
} from '../source.js';
import { NoteArchive } from './archive.js';
import type { FilesOptions } from './finding/claude-memory.js';
import { GAPS, type Gap } from './finding/skipped.js';
import { NOTE_ID } from './ids.js';
import { NoteCache } from './note-cache.js';
import { ProjectNotes } from './project-notes.js';

function shelfOf(project: number, notes: ProjectNotes, index: NoteIndex): Shelf {
  for (const gap of Object.keys(GAPS) as Gap[]) {
    for (const unit of index.unitsWith([keyOutsideText(gap)])) notes.addGap(gap, index.positionOf(unit));
  }
  return { project, index, passageOf: (unit) => notes.at(index.positionOf(unit))?.passages[index.ordinalOf(unit)] };
}

/**
 * Searches the notes in each project's folder. Keep the source to search again quickly: it holds an index
 * of the notes, and reads again only those that changed and those that it may show.
 */
export function filesSource(options: FilesOptions): ReadableSource {
  const cache = new NoteCache();
  const words = new IndexStore('words', '', options.index);
  const filed = new Map<string, { store: IndexStore; archives: Map<string, NoteArchive> }>();
  let indexer: Indexer | undefined;

  function filedBy({ version }: Filing): { store: IndexStore; archives: Map<string, NoteArchive> } {
    if (!filed.has(version))
      filed.set(version, { store: new IndexStore('archive', version, options.index), archives: new Map() });
    return filed.get(version)!;
  }

  const update: Indexer['update'] = (...asked) => (indexer ??= new Indexer(options)).update(...asked);

  async function wordsOf(notes: ProjectNotes, request: ReadRequest): Promise<NoteIndex> {
    const current = words.current(notes);
    if (current !== undefined) return current;
    const filing = await request.filing?.();
    const archive = filing && filedBy(filing).store;
    return (await update(notes, { words, archive, filing }, request.signal)).words!;
  }

  async function archiveOf(notes: ProjectNotes, filing: Filing, signal?: AbortSignal): Promise<NoteArchive> {
    const { store, archives } = filedBy(filing);
    const index = store.current(notes) ?? (await update(notes, { archive: store, filing }, signal)).archive!;
    const archive = NoteArchive.of(index, notes, archives.get(notes.indexName));
    archives.set(notes.indexName, archive);
    return archive;
  }

  return sourceThatReads(NOTE_ID, async (request) => {
    const { query, also = [], projects, wanted, indexesAll, signal } = request;
    const concepts = parseQuery([query, ...also]);
    const failures: ProjectProblem[] = [];
    const all = await Promise.all(
      projects.map((project, at) =>
        ProjectNotes.list(project, options, cache).catch(
          (error: unknown) => void (failures[at] = failureOf(at, error)),
        ),
      ),
    );
    const searched = concepts.length > 0 || indexesAll ? all : [];
    const shelves = await Promise.all(
      searched.flatMap((notes, at) =>
        notes ? wordsOf(notes, request).then((index) => shelfOf(at, notes, index)) : [],
      ),
    );
    const matches = wanted && all.flatMap((notes, project) => notes?.find(project, wanted) ?? []).slice(0, 1);
    return {
      best: matches ? () => ({ matches, weak: false }) : rankingOf(concepts, shelves, { ...request, semantic: false }),
      archiveOf: async (project, filing) => all[project] && archiveOf(all[project], filing, signal),
      contentsOf: (project) => all[project]?.contents() ?? [],
      gapsOf: (project, which) => all[project]?.gaps(which) ?? [],
      countOf: (project) => all[project]?.readable ?? 0,
      hasUnsavedIndex() {
        const stores = [words, ...[...filed.values()].map(({ store }) => store)];
        return all.some((notes) => notes && stores.some((store) => store.isUnsaved(notes.indexName)));
      },
      texts: projects.map(() => []),
      // A note's fault shows only when it is first read, which may be later, through an archive.
      get problems() {
        return all.flatMap(
          (notes, project) => notes?.warnings.map((each) => problemOf(project, each)) ?? failures[project]!,
        );
      },
      roots: projects.map(({ root }) => root),
    };
  });
}
