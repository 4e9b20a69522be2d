// What a file is, by its location: a path within the project, with `/` between its steps.
import { OFFICE_ENDINGS } from '@sumikeshi/office';
import { anyOf } from '@sumikeshi/text';

/** Other text is read only for a glob that names its ending, so that `docs/**` takes in no data file. */
const ENDINGS = {
  markdown: ['md', 'markdown', 'mdx'],
  document: OFFICE_ENDINGS,
  text: ['txt', 'rst', 'adoc'],
  unreadable: ['doc', 'xls', 'ppt', 'odt', 'ods', 'odp', 'rtf'],
} as const;

export type Format = keyof typeof ENDINGS;

/** What git is asked for. These folders are read, or not, whatever it says. */
export const TO_LIST = {
  endings: [...ENDINGS.markdown, ...ENDINGS.document],
  except: ['node_modules', '/.claude/memory', '/.claude/state'],
};

const FORMATS = new Map(
  Object.entries(ENDINGS).flatMap(([format, endings]) => endings.map((ending) => [ending, format as Format])),
);

/** Such a name marks an editor's lock file, or the resource fork that macOS leaves beside a copy. */
const LEFT_BY_A_PROGRAM = /(?:^|\/)(?:\.|~\$)[^/]*$/;

export const endingOf = (location: string): string => location.slice(location.lastIndexOf('.') + 1).toLowerCase();

export function formatOf(location: string): Format | undefined {
  const format = FORMATS.get(endingOf(location));
  return format && location.includes('.') && !LEFT_BY_A_PROGRAM.test(location) ? format : undefined;
}

const NOTE_FOLDER =
  /^(?:\.claude\/$|(?:\.claude\/memory|claude-memory\/[^/]+|docs|(?:\.claude\/)?(?:plans|archives?))\/)/i;
const DECISION_PLACE = '(?:(?<![a-z])adrs?(?![a-z])|decision|決定)';
const NOTE_LOCATIONS = [
  /^(?:\.claude\/|claude-)memory\//i,
  /^(?:\.claude\/)?CLAUDE\.md$/i,
  /(?:^|\/)plans(?:[-_. ][^/]*)?(?:\.md$|\/)/i,
  new RegExp(`^docs/.*${DECISION_PLACE}`, 'is'),
  /^docs\/(?:.*\/)?\d{4}-(?!\d\d-)[^/]*$/s,
];
const HOLDS_DECISIONS = new RegExp(DECISION_PLACE, 'i');

/** Stands for Claude Code's memory folder in a location, since its real path spells out the project's. */
export const CLAUDE_MEMORY = 'claude-memory/';

export const isUsualFolder = (location: string): boolean => NOTE_FOLDER.test(`${location}/`);

/** The usual places are read whether or not git ignores them. */
export function isUsualPlace(location: string): boolean {
  const folder = location.slice(0, location.lastIndexOf('/') + 1);
  const isInUsualFolder = folder === '' || folder === CLAUDE_MEMORY || NOTE_FOLDER.test(folder);
  return isInUsualFolder && NOTE_LOCATIONS.some((pattern) => pattern.test(location));
}

export const holdsDecisions = (location: string): boolean => HOLDS_DECISIONS.test(location);

export const NEVER_ENTERED = /(?:^|\/)(?:\.git|node_modules)$/;

const folders = (names: string): string => `${anyOf(names)}/`;
const INSTALLED = folders(String.raw`
  node_modules bower_components jspm_packages site-packages \.?venv \.tox \.yarn \.pnpm-store \.bundle \.terraform \.gradle
  \.dart_tool \.pytest_cache \.cache \.next \.nuxt \.output \.svelte-kit \.docusaurus \.turbo \.nx _site _build
  storybook-static Pods Carthage DerivedData \.claude/state
`);
/** These are ordinary words too: `docs/vendor/` is about a supplier, and `packages/build/` is a package. */
const MOSTLY_INSTALLED = folders('vendor third[-_]?party dist build out target coverage');
const AMONG_DOCUMENTS = folders('[Dd]ocs? [Dd]ocuments? [Dd]ocumentation [Ss]pecs? [^/]*[^\\x20-~][^/]*');
const AS_PACKAGE = `(?<=(?:^|/)${folders('packages apps libs crates services')})`;
const INSTALLED_FOLDER = new RegExp(`(?:^|/)${INSTALLED}`);
const FOREIGN_FOLDER = new RegExp(
  `${INSTALLED_FOLDER.source}|^(?:(?!${AMONG_DOCUMENTS})[^/]+/)*(?!${AS_PACKAGE})${MOSTLY_INSTALLED}`,
);
const AGENT_TOOLING = new RegExp(
  String.raw`(?:^|/)\.[\w-]+/${folders('skills commands? agents? prompts plugins chatmodes output-styles settings/(?:rules|templates)')}`,
);
const LICENCE =
  /(?:^|\/)(?:(?:LICEN[CS]E|COPYING|NOTICE|THIRD[-_]PARTY|[Ll]icen[cs]e(?=\.))[-\d.A-Z_]*(?:Apache[-\d.]*)?(?:\.[a-z]{2})?\.\w+|LICENSES\/.*)$/;

/** Whether a folder holds dependencies or build output. */
export const isForeignFolder = (location: string): boolean => FOREIGN_FOLDER.test(`${location}/`);

/** Whether it surely does, so that what is in it is not worth counting. */
export const isInstalledFolder = (location: string): boolean => INSTALLED_FOLDER.test(`${location}/`);

/** Whether a file was written by someone else, or by a program, and so says nothing of what this project decided. */
export function isForeign(location: string): boolean {
  return FOREIGN_FOLDER.test(location) || AGENT_TOOLING.test(location) || LICENCE.test(location);
}
