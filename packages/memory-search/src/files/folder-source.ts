import { installationOf } from '@sumikeshi/text';
import { IndexStore } from '../index/index-store.js';
import type { Unit } from '../index/note-index.js';
import { parseQuery } from '../matching/query.js';
import { unitOf } from '../ranking/passage.js';
import { Ranking } from '../ranking/ranking.js';
import type { Shelf } from '../ranking/waiting-list.js';
import { failureOf, type Filing, type ProjectProblem, type Reading, type ReadRequest } from '../source.js';
import { NoteArchive } from './archive.js';
import type { FilesOptions } from './finding/claude-memory.js';
import { NoteCache } from './note-cache.js';
import type { ParsedNote } from './parsed-note.js';
import { ProjectNotes } from './project-notes.js';

const VERSION = installationOf(import.meta.url);

function* unitsOf({ passages }: ParsedNote): Generator<Unit> {
  for (const passage of passages) yield unitOf(passage);
}

export class FolderSource {
  readonly #options: FilesOptions;
  readonly #cache = new NoteCache();
  readonly #words: IndexStore;
  readonly #filed = new Map<string, { store: IndexStore; archives: Map<string, NoteArchive> }>();

  constructor(options: FilesOptions) {
    this.#options = options;
    this.#words = new IndexStore('words', VERSION, options.index);
  }

  async read({ query, also = [], projects, wanted, since, until }: ReadRequest): Promise<Reading> {
    const concepts = parseQuery([query, ...also]);
    const failures: ProjectProblem[] = [];
    const all = await Promise.all(
      projects.map((project, at) =>
        ProjectNotes.list(project, this.#options, this.#cache).catch(
          (error: unknown) => void failures.push(failureOf(at, error)),
        ),
      ),
    );
    const shelves: Shelf[] = [];
    for (const [project, notes] of all.entries()) {
      if (notes !== undefined && concepts.length > 0) shelves.push(await this.#shelfOf(project, notes));
    }
    const ranking = new Ranking(concepts, shelves, { also, since, until });
    const matches = wanted && all.flatMap((notes, project) => notes?.find(project, wanted) ?? []).slice(0, 1);
    return {
      best: (limit, screens) => (matches ? { matches, weak: false } : ranking.best(limit, screens)),
      archiveOf: async (project, filing) => all[project] && this.#archiveOf(all[project], filing),
      texts: projects.map(() => []),
      // A note's fault shows only when it is first read, which an archive may be the one to do.
      get problems() {
        return all.flatMap(
          (notes, project) =>
            notes?.warnings.map((warning) => ({ ...warning, project, failed: false })) ??
            failures.filter((failure) => failure.project === project),
        );
      },
      roots: projects.map(({ root }) => root),
    };
  }

  async #shelfOf(project: number, notes: ProjectNotes): Promise<Shelf> {
    const index = await this.#words.update(notes.folder, notes.filedBy(unitsOf));
    return { project, index, passageOf: (unit) => notes.at(index.positionOf(unit))?.passages[index.ordinalOf(unit)] };
  }

  async #archiveOf(notes: ProjectNotes, filing: Filing): Promise<NoteArchive> {
    if (!this.#filed.has(filing.version)) {
      const store = new IndexStore('archive', `${VERSION} ${filing.version}`, this.#options.index);
      this.#filed.set(filing.version, { store, archives: new Map() });
    }
    const { store, archives } = this.#filed.get(filing.version)!;
    const archive = await NoteArchive.of(notes, store, filing, archives.get(notes.folder));
    archives.set(notes.folder, archive);
    return archive;
  }
}
