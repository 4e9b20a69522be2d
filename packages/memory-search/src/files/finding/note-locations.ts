import picomatch from 'picomatch';
import type { NoteSettings } from '../../source.js';

/** Stands for Claude Code's memory folder in a location, since its real path spells out the project's. */
export const CLAUDE_MEMORY = 'claude-memory/';

const MARKDOWN = /\.(?:md|markdown)$/i;
/** Other text is read only for a glob that names its ending, so that `docs/**` takes in no data file. */
const OTHER_TEXT = /\.(?:mdx|txt|rst|adoc)$/i;
const NAMES_OTHER_TEXT = /[.{,](?:mdx|txt|rst|adoc)(?:$|[,}])/i;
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
export const isUsualFolder = (location: string): boolean => NOTE_FOLDER.test(`${location}/`);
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

function anyGlob(globs: string[], dot = false): (location: string) => boolean {
  return globs.length === 0 ? () => false : picomatch(globs, { dot, nocase: true, nonegate: true, windows: false });
}

/** A folder stands for all that is in it. */
const withContents = (glob: string): string[] => (glob === '.' ? ['**'] : [glob, `${glob}/**`]);

/** As in .gitignore, a bare name counts at any depth. A name with brackets in it may be meant as it stands. */
function formsOfExclusion(glob: string): string[] {
  const forms = [tidy(glob), tidy(glob).replace(/[()[\]{}+@!|]/g, '\\$&')];
  const isBare = !/[/\\]./.test(glob.trim().replace(/[/\\]\*\*?$/, ''));
  return isBare ? [...forms, ...forms.map((form) => `**/${form}`)] : forms;
}

/** The folders on the way to what a glob matches. Without `**`, it reaches no deeper than it has steps. */
function foldersOf(glob: string): string[] {
  if (/\{[^}]*\//.test(glob)) return ['**'];
  return Array.from(glob.matchAll(/\/(?![^{]*\})/g), ({ index }) => glob.slice(0, index));
}

/** Which places in one project hold notes. A location is a path within the project, with `/` between its steps. */
export type NoteLocations = Record<'isNote' | 'mayHoldNotes' | 'isExcluded', (location: string) => boolean>;

export function noteLocations({ include = [], exclude = [], excludeFrom = [] }: NoteSettings): NoteLocations {
  const included = include.map(tidy);
  const isIncluded = anyGlob(included.flatMap(withContents));
  const isIncludedText = anyGlob(included.filter((glob) => NAMES_OTHER_TEXT.test(glob)).flatMap(withContents));
  const isOnTheWay = anyGlob(included.flatMap(foldersOf));
  const exclusions = [{ path: '', exclude }, ...excludeFrom].map(({ path, exclude: globs }) => ({
    prefix: path === '' ? '' : `${tidy(path)}/`,
    matches: anyGlob(globs.flatMap(formsOfExclusion).flatMap(withContents), true),
  }));
  return {
    isNote(location) {
      if (!isMarkdown(location)) return OTHER_TEXT.test(location) && !isHidden(location) && isIncludedText(location);
      const folder = location.slice(0, location.lastIndexOf('/') + 1);
      const isInUsualFolder = folder === '' || folder === CLAUDE_MEMORY || NOTE_FOLDER.test(folder);
      return (isInUsualFolder && NOTE_LOCATIONS.some((pattern) => pattern.test(location))) || isIncluded(location);
    },
    mayHoldNotes: (location) =>
      !NEVER_ENTERED.test(location) && (isUsualFolder(location) || isOnTheWay(location) || isIncluded(location)),
    isExcluded: (location) => exclusions.some(({ prefix, matches }) => matches(prefix + location)),
  };
}
