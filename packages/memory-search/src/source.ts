import { SumikeshiError, type Range, type Warning } from '@sumikeshi/text';

/** Environment variables, as the application received them. */
export type Env = Readonly<Record<string, string | undefined>>;

/** A project to search. */
export interface Project {
  /** As in the groups file. It may be a path. */
  readonly name: string;
  /** Its absolute folder, if it was found on this machine. */
  readonly root?: string;
  /** Whether this is the project that the user is working in. */
  readonly current?: boolean;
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
  /** A real day, as YYYY-MM-DD. */
  readonly date?: string;
  /** Comparable within one search only. */
  readonly score: number;
}

/** Trouble with one project. The message is made of fixed words, and does not say which project it was. */
export interface ProjectProblem extends Warning {
  /** An index into the request's `projects`. */
  readonly project: number;
  /** True when the project gave no answer; false when it answered in part. */
  readonly failed: boolean;
}

/** What to look for, and where. */
export interface SearchRequest {
  readonly query: string;
  readonly projects: readonly Project[];
  /** The most hits to return, from all the projects together. */
  readonly limit: number;
  /** Also keep what a server finds by meaning alone. Files are always searched by their words. */
  readonly semantic?: boolean;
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

/** What the projects hold, before any hit is chosen. */
export interface Reading extends Omit<SearchResult, 'hits'> {
  /** For each project, every section or record that was read, matching or not. */
  readonly texts: readonly (readonly string[])[];
  /**
   * The hits, best first. A match that touches a range from one of the `screens` is no match. They are called in order,
   * and only on the texts that could be among the best.
   */
  best(limit: number, screens?: readonly ((text: string, project: number) => readonly Range[])[]): Hit[];
}

/** A source that can also search in two steps, for a caller that must learn from the texts what may not be matched. */
export interface ReadableSource extends MemorySource {
  read(request: Omit<SearchRequest, 'limit'>): Promise<Reading>;
}

export function sourceThatReads(read: ReadableSource['read']): ReadableSource {
  return {
    read,
    async search(request) {
      const { best, problems, roots } = await read(request);
      return { hits: best(request.limit), problems, roots };
    },
  };
}

/** A known failure as one project's problem. Anything else is a fault of ours, and is thrown on. */
export function failureOf(project: number, error: unknown): ProjectProblem {
  if (!(error instanceof SumikeshiError)) throw error;
  const { code, message, detail } = error;
  return { code, message, ...(detail !== undefined && { detail }), project, failed: true };
}
