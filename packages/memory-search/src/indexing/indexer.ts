import type { FilesOptions } from '../files/finding/claude-memory.js';
import { formatOf } from '../files/finding/file-kinds.js';
import { LIMITS } from '../files/finding/skipped.js';
import { textsOf } from '../files/parsed-note.js';
import type { ProjectNotes } from '../files/project-notes.js';
import type { IndexStore } from '../index/index-store.js';
import type { NoteIndex } from '../index/note-index.js';
import type { Filing } from '../source.js';
import type { Texts } from './archive-segment.js';
import { Draft } from './draft.js';
import { SegmentBuilder } from './segment-builder.js';
import { inTurns, untilAborted, type Steps } from './turns.js';
import { addWords } from './words.js';
import { WorkQueue } from './work-queue.js';

/** One thing for each of a project's two indexes, or for only one of them. */
interface Both<T> {
  readonly words?: T | undefined;
  readonly archive?: T | undefined;
}

/** The indexes to bring up to date. An archive needs the filing. */
export type Wanted = Both<IndexStore> & { readonly filing?: Filing | undefined };

/** Some notes that an index lacks, and what they cost to file. */
interface Share {
  readonly positions: number[];
  cost: number;
}

/** In bytes of Markdown. A batch is saved when it is done, which takes a fraction of a second. */
const COST = { batch: 512 * 1024, note: 300, document: 128 * 1024 };

function costOf(notes: ProjectNotes, position: number): number {
  // A document's size says little, since it may be packed text or mostly pictures.
  if (formatOf(notes.placeOf(position)) === 'document') return COST.document;
  const bytes = notes.bytesAt(position);
  return COST.note + (bytes > LIMITS.noteBytes ? 0 : bytes);
}

function sharesOf(notes: ProjectNotes, drafts: readonly Draft[]): Share[] {
  const shares: Share[] = [];
  for (let position = 0; position < notes.size; position++) {
    if (drafts.every((draft) => draft.has(position))) continue;
    if ((shares.at(-1)?.cost ?? Infinity) >= COST.batch) shares.push({ positions: [], cost: 0 });
    shares.at(-1)!.positions.push(position);
    shares.at(-1)!.cost += costOf(notes, position);
  }
  return shares;
}

function* afterSaved(notes: ProjectNotes, drafts: readonly Draft[]): Steps<Share[]> {
  for (const draft of drafts) yield* draft.takeSaved();
  return sharesOf(notes, drafts);
}

/** Finds what is left to do. The disk is looked at again only when that is much. */
function* plan(notes: ProjectNotes, drafts: readonly Draft[]): Steps<Share[]> {
  for (const draft of drafts) yield* draft.takeLatest();
  const shares = sharesOf(notes, drafts);
  return shares.length > 1 ? yield* afterSaved(notes, drafts) : shares;
}

/** Reads and parses each note once, for both indexes. */
function* read(notes: ProjectNotes, { positions }: Share, { words, archive }: Both<Draft>): Steps<Texts | undefined> {
  const segment = words && new SegmentBuilder(words.hash);
  const texts: Texts['notes'] = [];
  for (const position of positions) {
    // Few of the notes that are filed are read again soon.
    const [note, stamp] = [notes.at(position, { keep: false }), notes.stampAt(position)];
    yield;
    if (note === undefined) continue;
    if (archive?.has(position) === false) texts.push({ position, stamp, texts: [...textsOf(note)] });
    if (words?.has(position) !== false) continue;
    segment!.startNote(position, stamp);
    yield* addWords(segment!, note);
  }
  if (words) yield* words.add(segment!.finish());
  return archive && texts.length > 0 ? { secret: archive.hash.secret, notes: texts } : undefined;
}

/** Brings projects' indexes up to date, and reads only the notes that they lack. */
export class Indexer {
  readonly #queue: WorkQueue;
  /** For each project, the end of the work on it. A second caller waits for that, and then finds little left. */
  readonly #running = new Map<string, Promise<unknown>>();

  constructor(options: FilesOptions) {
    this.#queue = new WorkQueue(options);
  }

  async update(notes: ProjectNotes, wanted: Wanted, signal?: AbortSignal): Promise<Both<NoteIndex>> {
    const { indexName } = notes;
    while (this.#running.has(indexName)) await untilAborted(this.#running.get(indexName)!, signal);
    const work = this.#catchUp(notes, wanted, signal).finally(() => this.#running.delete(indexName));
    this.#running.set(indexName, Promise.allSettled([work]));
    return work;
  }

  async #catchUp(notes: ProjectNotes, wanted: Wanted, given?: AbortSignal): Promise<Both<NoteIndex>> {
    const [words, archive] = [wanted.words, wanted.archive].map((store) => store && new Draft(store, notes));
    const drafts = [words, archive].filter((draft) => draft !== undefined);
    const shares = await inTurns(plan(notes, drafts));
    const isLong = shares.length > 1;
    for (const draft of drafts) draft.savesSegments = isLong;
    const ended = new AbortController();
    const signal = AbortSignal.any(given && isLong ? [given, ended.signal] : [ended.signal]);

    const fileAll = (some: readonly Share[], into: Both<Draft>): Promise<unknown> => {
      const filed = some.map((share) =>
        this.#queue.file({
          notes: share.positions.length,
          cost: share.cost,
          outOf: some.length,
          signal,
          read: () => read(notes, share, into),
          filing: into.archive && wanted.filing,
          keep: (segment) => archive!.add(segment),
        }),
      );
      return untilAborted(Promise.all(filed), signal);
    };
    const finish = async (draft: Draft): Promise<NoteIndex> => {
      draft.savesSegments = false;
      // Nothing is lost, unless the cache has been emptied or damaged meanwhile.
      const lost = draft.hasLeftOnDisk ? await inTurns(afterSaved(notes, [draft]), signal) : [];
      await fileAll(lost, draft === words ? { words } : { archive });
      return inTurns(draft.finish(), signal);
    };
    try {
      await fileAll(shares, { words, archive });
      return { words: words && (await finish(words)), archive: archive && (await finish(archive)) };
    } finally {
      // When one batch fails, the rest are dropped.
      ended.abort();
    }
  }
}
