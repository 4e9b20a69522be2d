import picomatch from 'picomatch';
import type { NoteSettings } from '../../source.js';

/** Stands for Claude Code's memory folder in a location, since its real path spells out the project's. */
export const CLAUDE_MEMORY = 'claude-memory/';

const MARKDOWN = /\.(?:md|markdown)$/i;
/** Other text is read only for a glob that names its ending, so that `docs/**` takes in no data file. */
const OTHER_TEXT = /\.(?:mdx|txt|rst|adoc)$/i;
const NOTE_FOLDER =
  /^(?:\.claude\/$|(?:\.claude\/memory|claude-memory\/[^/]+|docs|(?:\.claude\/)?(?:plans|archives?))\/)/i;
const NOTE_LOCATIONS = [
  /^(?:\.claude\/|claude-)memory\//i,
  /^(?:\.claude\/)?CLAUDE\.md$/i,
  /(?:^|\/)plans(?:[-_. ][^/]*)?(?:\.md$|\/)/i,
  /^docs\/.*(?:(?<![a-z])adrs?(?![a-z])|decision|決定)/is,
  /^docs\/(?:.*\/)?\d{4}-(?!\d\d-)[^/]*$/s,
];
export const NEVER_ENTERED = /(?:^|\/)(?:\.git|node_modules)$/;

/** A leading dot marks an editor's lock file, or the resource fork that macOS leaves beside a copy. */
const isHidden = (location: string): boolean => location.charAt(location.lastIndexOf('/') + 1) === '.';
export const isMarkdown = (location: string): boolean => MARKDOWN.test(location) && !isHidden(location);

/** A glob as people type it: from the root with `./` or `/`, with Windows's slashes, or with one at the end. */
function tidy(glob: string): string {
  return (
    glob
      .normalize('NFC')
      .trim()
      .replaceAll('\\', '/')
      .replace(/^(?:\.?\/)+|\/+$/g, '') || '.'
  );
}

/** A folder stands for all that is in it. */
function matcherOf(globs: readonly string[], dot: boolean): (location: string) => boolean {
  const all = globs.flatMap((glob) => (glob === '.' ? '**' : [glob, `${glob}/**`]));
  return all.length === 0 ? () => false : picomatch(all, { dot, nocase: true, nonegate: true, windows: false });
}

/** As in .gitignore, a bare name counts at any depth. A name with brackets in it may be meant as it stands. */
function formsOfExclusion(glob: string): string[] {
  const forms = [tidy(glob), tidy(glob).replace(/[()[\]{}+@!|]/g, '\\$&')];
  const isBare = !/[/\\]./.test(glob.trim().replace(/[/\\]\*\*?$/, ''));
  return isBare ? [...forms, ...forms.map((form) => `**/${form}`)] : forms;
}

/** The folders on the way to what a glob matches. Without `**`, it reaches no deeper than it has steps. */
function foldersOf(glob: string): string[] {
  return Array.from(glob.matchAll(/\/(?![^{]*\})/g), ({ index }) => glob.slice(0, index));
}

/** Which places in one project hold notes. A location is a path within the project, with `/` between its steps. */
export class NoteLocations {
  readonly isExcluded: (location: string) => boolean;
  readonly #isIncluded: (location: string) => boolean;
  readonly #isIncludedText: (location: string) => boolean;
  readonly #leadsToIncluded: (location: string) => boolean;

  constructor({ include = [], exclude = [], excludeFrom = [] }: NoteSettings) {
    const included = include.map(tidy);
    const exclusions = [{ path: '', exclude }, ...excludeFrom].map(({ path, exclude: globs }) => ({
      prefix: path === '' ? '' : `${tidy(path)}/`,
      matches: matcherOf(globs.flatMap(formsOfExclusion), true),
    }));
    this.isExcluded = (location) => exclusions.some(({ prefix, matches }) => matches(prefix + location));
    this.#isIncluded = matcherOf(included, false);
    this.#isIncludedText = matcherOf(
      included.filter((glob) => /[.{,](?:mdx|txt|rst|adoc)(?:$|[,}])/i.test(glob)),
      false,
    );
    const onTheWay = included.flatMap((glob) => (/\{[^}]*\//.test(glob) ? '**' : foldersOf(glob)));
    const isOnTheWay =
      onTheWay.length === 0 ? () => false : picomatch(onTheWay, { nocase: true, nonegate: true, windows: false });
    this.#leadsToIncluded = (location) => isOnTheWay(location) || this.#isIncluded(location);
  }

  isNote(location: string): boolean {
    if (!isMarkdown(location))
      return OTHER_TEXT.test(location) && !isHidden(location) && this.#isIncludedText(location);
    const folder = location.slice(0, location.lastIndexOf('/') + 1);
    const isInUsualFolder = folder === '' || folder === CLAUDE_MEMORY || NOTE_FOLDER.test(folder);
    return (isInUsualFolder && NOTE_LOCATIONS.some((pattern) => pattern.test(location))) || this.#isIncluded(location);
  }

  isUsualFolder(location: string): boolean {
    return NOTE_FOLDER.test(`${location}/`);
  }

  mayHoldNotes(location: string): boolean {
    return !NEVER_ENTERED.test(location) && (this.isUsualFolder(location) || this.#leadsToIncluded(location));
  }
}
