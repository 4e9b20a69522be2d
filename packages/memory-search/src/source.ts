import { SumikeshiError, warning, wordsOf, type Range, type Surroundings, type Warning } from '@sumikeshi/text';
import type { Part } from './markdown/parts.js';

/** Environment variables, as the application received them. */
export type Env = Readonly<Record<string, string | undefined>>;

/** What is read of a project, beyond the usual places. Globs start from its root. */
export interface NoteSettings {
  /** These are read too, even where git ignores them. */
  readonly include?: readonly string[];
  /** These are never read, even in the usual places. */
  readonly exclude?: readonly string[];
  /** More exclusions, each written from a folder at or above the root. `path` leads from there down to the root. */
  readonly excludeFrom?: readonly { readonly path: string; readonly exclude: readonly string[] }[];
  /** Whether commit messages are searched too. */
  readonly commits?: boolean;
  /** With this, all that git does not ignore is read. It does what `listUnignored` of the git package does. */
  readonly listUnignored?: (
    folder: string,
    wanted: Record<'endings' | 'except', readonly string[]>,
  ) => readonly string[] | undefined;
  /** Whether a folder within the project is another project, or undefined if it may be. One with its own repository is. */
  readonly isAnotherProject?: (folder: string) => boolean | undefined;
  /**
   * Which Word, Excel, PowerPoint and PDF files are read. By default, only those whose ending `include` has `named`.
   * With `reviewed` they all are, and `gapsOf` says that the caller shows only some.
   */
  readonly documents?: 'all' | 'reviewed' | 'named';
}

export const KINDS = ['decision', 'note', 'commit', 'document'] as const;

/** A `note` is none of the others. A decision in a Word file is of two kinds. */
export type Kind = (typeof KINDS)[number];

/** Where a text says what was decided, with the heading or the label that announces it. */
export interface Decided extends Range {
  readonly isHeaded: boolean;
}

export interface Commit {
  readonly hash: string;
  /** YYYY-MM-DD. */
  readonly date: string;
  readonly message: string;
}

/** A project to search. */
export interface Project {
  /** As in the groups file. It may be a path. */
  readonly name: string;
  /** Its absolute folder, if it was found on this machine. */
  readonly root?: string;
  /** Whether this is the project that the user is working in. */
  readonly current?: boolean;
  /** For files only. */
  readonly notes?: NoteSettings;
}

/** A section of a note, or a server's record. Private blocks are gone, but no name is hidden yet. */
export interface Hit {
  /** An index into the request's `projects`. */
  readonly project: number;
  readonly title: string;
  /** The text has no heading, so its file's name stands as the title. Withhold it if you withhold the location. */
  readonly titleIsFileName?: true;
  /** The whole text under the title. Redact it before cutting a snippet from it. */
  readonly text: string;
  /** The file's path within the project, never absolute. */
  readonly location?: string;
  /** Where a workbook, a deck or a PDF has it, such as `slide 3`. */
  readonly place?: string;
  /** The part of the text that says what was decided. */
  readonly decided?: Decided;
  /** The headings above it, outermost first, if there are any. */
  readonly headings?: readonly string[];
  /** It is a decision record that no longer stands. */
  readonly superseded?: true;
  /** The commit's hash, if it is a commit message. */
  readonly commit?: string;
  /** A real day, as YYYY-MM-DD. */
  readonly date?: string;
  /** Comparable within one search only. */
  readonly score: number;
}

/** A hit apart from any search. */
export type Content = Omit<Hit, 'project' | 'score'>;

/** Trouble with one project. The message is made of fixed words, and does not say which project it was. */
export interface ProjectProblem extends Warning {
  /** An index into the request's `projects`. */
  readonly project: number;
  /** True when the project gave no answer; false when it answered in part. */
  readonly failed: boolean;
}

/** What to look for, and where. */
export interface SearchRequest {
  /** `"…"` is a phrase, and `-word` leaves out what has that word. */
  readonly query: string;
  /** Other wordings of the query, which are ranked together with it. */
  readonly also?: readonly string[];
  /** Only what is dated on or after, or on or before, this day, as YYYY-MM-DD. */
  readonly since?: string;
  readonly until?: string;
  /** Only hits of this kind. */
  readonly kind?: Kind;
  /** Only the hits of this one of the `projects`, by its index. */
  readonly from?: number;
  readonly projects: readonly Project[];
  /** The most hits to return, from all the projects together. */
  readonly limit: number;
  /** Also keep what a server finds by meaning alone. Files are always searched by their words. */
  readonly semantic?: boolean;
  /** Called by a source that can mix up projects of one name, to learn of those that are not being searched. */
  readonly surroundings?: () => Surroundings;
}

/** The merged answer of all the projects asked. */
export interface SearchResult {
  /** Best first, without duplicates. */
  readonly hits: Hit[];
  readonly problems: ProjectProblem[];
  /** Each project's folder, as far as it is known. */
  readonly roots: (string | undefined)[];
}

/** Somewhere that projects keep their memory. */
export interface MemorySource {
  /** Rejects with a `SumikeshiError` only when the query is refused or the source as a whole is unusable. */
  search(request: SearchRequest): Promise<SearchResult>;
}

/** Finds the stretches of a project's text that no match may touch. */
export type Screen = (text: string, project: number, match: Match) => readonly Range[];

/** A section of a note, or its front matter, and where the note has it. Front matter has no id. */
export interface PlacedContent extends Range {
  readonly id?: string;
  readonly content: Content;
  /** Its text without its heading, and all the sections under it, if there are any. */
  readonly withSubsections?: Range;
}

/** A hit, and the way back to it. */
export interface Match {
  readonly hit: Hit;
  /** It tells nothing of a text, a name or a path, and lasts until its note is moved or its section is rewritten. */
  readonly id: string;
  /** For a very long text, the part of it that matched. */
  readonly part?: Part;
  /** When it was asked for by its id: the real path and line of its note, or its commit or record. */
  readonly where?: string;
  /** Given when its text is all of a note, or has the sections under its heading. */
  readonly sections?: readonly PlacedContent[];
}

export interface Found {
  /** Best first, without duplicates. */
  readonly matches: readonly Match[];
  /** Whether none of the first few has most of the query's words. */
  readonly weak: boolean;
}

/** How a caller wants texts filed in an archive. */
export interface Filing {
  /** It changes whenever `keysOf` might. */
  readonly version: string;
  /**
   * A text's keys, each with the kind of thing that the text has under it. A key of up to three UTF-16 units and of no
   * kind may go to `visitShort` instead, with 0 for a unit that it lacks. That is much quicker.
   */
  keysOf(
    text: string,
    visitShort?: (first: number, second: number, third: number) => void,
  ): ReadonlyMap<string, string>;
}

/** A text of an archive, with the path or the commit that it is from. */
export interface FiledText {
  readonly text: string;
  readonly place: string;
  /** A later text has a greater one. The texts of a note that was edited since it was filed share one. */
  readonly order: number;
}

/** All of a project's texts, read only when they are asked for. They always come in the same order. */
export interface Archive {
  /** It changes whenever any of its texts does, or their order. Undefined when that cannot be told. */
  readonly digest: string | undefined;
  /** Whether any text is filed under this key. */
  has(key: string): boolean;
  /** The texts that are filed under all these keys, and perhaps a few others. */
  withAll(keys: readonly string[]): Iterable<FiledText>;
  /** For each of these keys, the first text of each kind, but for those whose `order` is in `except`. */
  oneOfEachKind(keys: Iterable<string>, except?: ReadonlySet<number>): Iterable<FiledText>;
}

/** What the projects hold, before any hit is chosen. */
export interface Reading extends Omit<SearchResult, 'hits'> {
  /** For each project, every record that a server gave, matching or not. */
  readonly texts: readonly (readonly string[])[];
  /** How many of a project's files and commit messages are listed, and have not been found unreadable. */
  countOf(project: number): number;
  /** Whether an index that was made for it is only in memory, so that the next run must make it again. */
  hasUnsavedIndex(): boolean;
  /** A project's notes, if it has them in files. It is the same object for as long as none of them changes. */
  archiveOf(project: number, filing: Filing): Promise<Archive | undefined>;
  /** All that a search or a read could show of a project. A server's are complete only if the request had `listsAll`. */
  contentsOf(project: number): Iterable<Content>;
  /** The documents of a project that could not be read. `inFull` adds all else that was not searched, which takes a walk. */
  gapsOf(project: number, options?: { readonly inFull?: boolean }): Warning[];
  /**
   * The screens are called in order, and only on the texts that could be among the best. A match that `admits` refuses
   * gives its place to the next.
   */
  best(limit: number, screens?: readonly Screen[], admits?: (match: Match) => boolean): Found;
}

export interface ReadRequest extends Omit<SearchRequest, 'limit'> {
  /** Makes the match with this id the only one, whatever the query. With `whole`, its text is all of its note. */
  readonly wanted?: { readonly id: string; readonly whole: boolean };
  /** Asks a server for all its records, beside those that match the query. */
  readonly listsAll?: boolean;
  /** Gives the filing that `archiveOf` will be asked for, so that a new note is read once for both of its indexes. */
  readonly filing?: (() => Promise<Filing | undefined>) | undefined;
  /** Indexes the notes for searching even when there is no query. */
  readonly indexesAll?: boolean;
  /** Stops long indexing, here and in `archiveOf`, which then reject with its reason. What is done stays saved. */
  readonly signal?: AbortSignal | undefined;
}

/** A source that can also search in two steps, for a caller that must learn from the texts what may not be matched. */
export interface ReadableSource extends MemorySource {
  read(request: ReadRequest): Promise<Reading>;
  /** Whether an id has the form of this source's. */
  issued(id: string): boolean;
}

export function sourceThatReads(id: RegExp, read: ReadableSource['read']): ReadableSource {
  return {
    read,
    issued: (given) => id.test(given),
    async search(request) {
      const { best, problems, roots } = await read(request);
      return { hits: best(request.limit).matches.map(({ hit }) => hit), problems, roots };
    },
  };
}

/** A warning or an error as one project's problem. */
export function problemOf(project: number, problem: Warning, { failed = false } = {}): ProjectProblem {
  const { message, detail } = wordsOf(problem);
  return Object.assign(warning(problem.code, message, detail), { project, failed });
}

/** A known failure as one project's problem. Anything else is a fault of ours, and is thrown on. */
export function failureOf(project: number, error: unknown): ProjectProblem {
  if (!(error instanceof SumikeshiError)) throw error;
  return problemOf(project, error, { failed: true });
}
