import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

export interface FakeRecord {
  /** By default, one that stays the same for as long as the server runs. */
  readonly id?: string;
  /** The string that it is stored under, once backslashes are made slashes. */
  readonly project: string;
  readonly title: string;
  readonly content: string;
  readonly created_at?: string;
  readonly tags?: readonly string[];
  readonly privacy_tags?: readonly string[];
  readonly temporal_state?: 'current' | 'historical' | 'superseded';
  /** Its time to live has passed. */
  readonly expired?: true;
}

export interface StoredRecord extends FakeRecord {
  readonly id: string;
  readonly created_at: string;
}

export interface FoundRecord extends StoredRecord {
  /** Rescaled within each search, so the weakest keyword match has 0, as a mere neighbour does. */
  readonly lexical: number;
}

const LIMIT = { usual: 20, most: 100 };
const USUAL_TIME = '2026-05-09T12:00:00.000Z';
const HIDDEN_TAGS = ['private', 'secret', 'sensitive', 'deleted'];
const UNSTORED_TAGS = ['block', 'no_mem'];
const MASKING_TAGS = ['redact', 'mask'];
/** A leading `type:x` and any `file:x`. No record here has a type or a file, so a filter lets none through. */
const FILTER = /^type:\S|(?:^|\s)file:\S/;
/** Some of the phrases that the server takes for a question about time. */
const ABOUT_TIME = /(?:変更|リリース)前|の後/;
/** The project list leaves these out. */
const UNLISTED = /^unknown$|^\/?shadow-|^(?:[a-z]:)?(?:\/.*)?\/\./i;
const WORDS = new Intl.Segmenter('ja', { granularity: 'word' });

const withSlashes = (project: string): string => project.replaceAll('\\', '/');
const isAbsolute = (project: string): boolean => /^(?:[a-z]:)?\//i.test(project);
const nameOf = (project: string): string => basename(project).toLowerCase();

const isTagged = (record: FakeRecord, tags: readonly string[]): boolean =>
  record.privacy_tags?.some((tag) => tags.includes(tag)) ?? false;
const newestFirst = (a: StoredRecord, b: StoredRecord): number => b.created_at.localeCompare(a.created_at);

/** A path on this machine becomes its git root, with links resolved. Any other is kept. */
function gitRootOf(path: string): string {
  if (!existsSync(path)) return path;
  const real = realpathSync(path);
  for (let folder = real; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
  }
  return real;
}

/** As on the real server: in the content only, and blind to nesting and to a tag with a space in it. */
function storedContent(record: FakeRecord): string {
  const content = record.content.replace(/<private\b[^>]*>[^]*?<\/private>/gi, '');
  return isTagged(record, MASKING_TAGS)
    ? content.replace(/[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g, '[REDACTED_EMAIL]')
    : content;
}

/** Each run of letters and each word in it, if longer than one character. There are no stop words, so する counts. */
function tokensOf(query: string): string[] {
  const runs = query.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = runs.flatMap((run) => [...WORDS.segment(run)].map(({ segment }) => segment));
  return [...runs, ...words].filter((token) => token.length > 1);
}

/** The records with every token or, when there are none, those with any. The text is not yet cut. */
function keywordMatches<T extends FakeRecord>(records: readonly T[], query: string): T[] {
  const tokens = tokensOf(query);
  const isIn = (record: T) => (token: string) => `${record.title}\n${record.content}`.toLowerCase().includes(token);
  const withAny = records.filter((record) => tokens.some(isIn(record)));
  const withAll = withAny.filter((record) => tokens.every(isIn(record)));
  return withAll.length > 0 ? withAll : withAny;
}

/** The records on one side of the newest match, whatever their words. That match is not among them. */
function answerByTime(records: readonly StoredRecord[], query: string): StoredRecord[] {
  const [anchor] = keywordMatches(records, query).sort(newestFirst);
  const side = query.includes('前') ? 1 : -1;
  return records.filter((record) => anchor !== undefined && newestFirst(record, anchor) * side > 0);
}

/** What the stand-in for harness-mem holds: where a record is filed, and which searches find it. */
export class FakeMemory {
  readonly records: FakeRecord[];
  readonly #ids = new Map<FakeRecord, string>();
  /** A short name finds only the paths that were there at the last restart. */
  #pathsAtRestart: string[] = [];

  constructor(records: readonly FakeRecord[]) {
    this.records = [...records];
  }

  /** Stores a record as harness-mem's own hooks do: under the name of the folder, or of its git root. */
  recordByHook(folder: string, record: Omit<FakeRecord, 'project'>): void {
    this.records.push({ ...record, project: basename(gitRootOf(folder)) });
  }

  /** Moves all that a name holds to the stored path of that name, if there is just one, as the server does on starting. */
  restart(): void {
    this.#pathsAtRestart = this.#stored().filter((project) => isAbsolute(project));
    for (const [index, record] of this.records.entries()) {
      const [path, ...others] = isAbsolute(withSlashes(record.project)) ? [] : this.#pathsNamed(record.project);
      if (path === undefined || others.length > 0) continue;
      this.records[index] = { ...record, id: this.#idOf(record), project: path };
    }
  }

  /** The items of the project list, which leaves out `unknown`, `shadow-*` and any path with a dot-folder in it. */
  projects(): object[] {
    const listed = this.#stored().filter((project) => !UNLISTED.test(project));
    return [...new Set(listed.map((project) => basename(project)))].map((name) => ({
      project: name,
      canonical_project: name,
      member_projects: listed.filter((project) => basename(project) === name),
    }));
  }

  /**
   * Keyword matches, newest first, and then all the other records, as the vector search's neighbours. Without a
   * `question_kind`, a query that sounds like a time is answered by time, and from expired records too.
   */
  search(body: Readonly<Record<string, unknown>>): FoundRecord[] {
    const { project, query, since, until } = body;
    const everywhere = typeof project !== 'string' || project === '' || body['strict_project'] === false;
    const stored = everywhere ? undefined : this.#storedAs(project);
    const byTime = body['question_kind'] === undefined && ABOUT_TIME.test(String(query));
    const candidates = (FILTER.test(String(query)) ? [] : this.#visible(body['include_private'] === true))
      .filter(({ expired }) => byTime || !expired)
      .filter((record) => everywhere || record.project === stored)
      // Times are compared as strings, so an `until` with no time of day leaves that day out.
      .filter(({ created_at }) => typeof since !== 'string' || since === '' || created_at >= since)
      .filter(({ created_at }) => typeof until !== 'string' || until === '' || created_at <= until);
    const matches = (byTime ? answerByTime : keywordMatches)(candidates, String(query)).sort(newestFirst);
    const keywordsOnly = byTime || body['safe_mode'] === true || body['vector_search'] === false;
    const lexicalAt = (index: number): number =>
      index < matches.length ? 1 - index / Math.max(1, matches.length - 1) : 0;
    return [...new Set([...matches, ...(keywordsOnly ? [] : candidates)])]
      .slice(0, Math.min(Math.max(Number(body['limit'] ?? LIMIT.usual), 1), LIMIT.most))
      .map((record, index) => ({ ...record, lexical: lexicalAt(index) }));
  }

  /** A project's records, newest first. */
  feed(project: string): StoredRecord[] {
    const stored = this.#storedAs(project);
    return this.#visible(false)
      .filter((record) => record.project === stored)
      .sort(newestFirst);
  }

  /** Whichever project they are of. */
  withIds(ids: readonly string[]): StoredRecord[] {
    return this.#visible(false).filter(({ id }) => ids.includes(id));
  }

  #visible(includePrivate: boolean): StoredRecord[] {
    return this.records
      .filter((record) => !isTagged(record, UNSTORED_TAGS) && (includePrivate || !isTagged(record, HIDDEN_TAGS)))
      .map((record) => ({
        ...record,
        id: this.#idOf(record),
        project: withSlashes(record.project),
        content: storedContent(record),
        created_at: record.created_at ?? USUAL_TIME,
      }));
  }

  #stored(): string[] {
    return [...new Set(this.records.map(({ project }) => withSlashes(project)))];
  }

  #pathsNamed(name: string): string[] {
    return this.#pathsAtRestart.filter((path) => nameOf(path) === name.toLowerCase());
  }

  /** The one stored string that a search covers. Of two paths with one name, the name silently gets the first. */
  #storedAs(asked: string): string {
    const project = withSlashes(asked);
    if (this.#stored().includes(project)) return project;
    return isAbsolute(project) ? gitRootOf(project) : (this.#pathsNamed(project)[0] ?? project);
  }

  #idOf(record: FakeRecord): string {
    if (!this.#ids.has(record)) this.#ids.set(record, record.id ?? `obs_${this.#ids.size}`);
    return this.#ids.get(record)!;
  }
}
