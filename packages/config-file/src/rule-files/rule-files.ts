import { lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mainCheckoutOf, rereadTextFile, upFrom, type ReadText } from '@sumikeshi/text';
import { MOST_BYTES } from '../parse-config.js';
import { bareRepositoryOf, worktreesOf } from './bare-repository.js';
import { perProject, type Workplace } from './workplace.js';

export const FILE_NAMES = {
  groups: 'cross-project-groups.yaml',
  dictionary: 'client-redaction.yaml',
  policy: 'sumikeshi.yaml',
  review: 'sumikeshi-review.yaml',
} as const;

/** A place where a rule file is looked for. */
export interface RuleFile {
  readonly path: string;
  /** What messages call it. Unlike the path, it holds no folder that could be a client's name. */
  readonly label: string;
  readonly exists: boolean;
}

/** A link that leads nowhere counts as a file, so that reading it fails instead of quietly hiding nothing. */
export function isPresent(path: string | Uint8Array): boolean {
  try {
    lstatSync(Buffer.from(path));
    return true;
  } catch (error) {
    return !['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
  }
}

function ruleFileIn(folder: string, kind: keyof typeof FILE_NAMES, labelPrefix: string): RuleFile {
  const relative = `.claude/rules/${FILE_NAMES[kind]}`;
  const path = join(folder, relative);
  return { path, label: labelPrefix + relative, exists: isPresent(path) };
}

/**
 * Rule files are often untracked, so a git worktree that lacks one uses its main checkout's. With no main checkout, it
 * uses the bare repository's or another worktree's, and a new one goes in the bare repository, which outlives them all.
 */
function ruleFileOfProject(root: string, kind: keyof typeof FILE_NAMES, labelPrefix: string): RuleFile {
  const own = ruleFileIn(root, kind, labelPrefix);
  const main = own.exists ? undefined : mainCheckoutOf(root);
  if (main === undefined) return own;
  const isBare = bareRepositoryOf(root) !== undefined;
  const inherited = ruleFileIn(main, kind, `${labelPrefix}(${isBare ? 'bare repository' : 'main checkout'})/`);
  if (inherited.exists) return inherited;
  if (!isBare) return own;
  const beside = worktreesOf(main).map((folder) => ruleFileIn(folder, kind, `${labelPrefix}(another worktree)/`));
  return beside.find(({ exists }) => exists) ?? inherited;
}

/** The top folder of the repository, worktree or submodule that holds a folder. */
export function checkoutOf(folder: string): string | undefined {
  return upFrom(folder).find((each) => isPresent(join(each, '.git')));
}

/** A member's own file of a kind, and those of the folders above it in its repository, whose rules cover it too. */
export function ruleFilesOfMember(
  { home }: Workplace,
  { root, label }: { readonly root?: string; readonly label: string },
  kind: keyof typeof FILE_NAMES,
): (RuleFile & { readonly folder: string })[] {
  const files = [];
  for (let folder = root, up = ''; folder !== undefined; folder = dirname(folder), up += '../') {
    if (folder === root || folder !== home)
      files.push({ ...ruleFileOfProject(folder, kind, `${label}/${up}`), folder });
    if (folder === home || dirname(folder) === folder || isPresent(join(folder, '.git'))) break;
  }
  return files;
}

/** The two places for a kind of rule file. The project's wins. */
export function ruleFiles(
  project: Workplace,
  kind: keyof typeof FILE_NAMES,
): { readonly project: RuleFile; readonly home: RuleFile } {
  return { project: ruleFileOfProject(project.root, kind, ''), home: ruleFileIn(project.home, kind, '~/') };
}

const parsedFiles = perProject(() => new Map<string, { read: ReadText; value: unknown }>());

/** How one kind of rule file is parsed. */
export interface RuleFormat<T> {
  /** Tells it from any other format, and from itself in another installation. */
  readonly name: string;
  /** Gives plain data. */
  parse(text: string, label: string): T;
}

/** Parses a file again only when its text has changed, so a long-lived server sees edits and pays little for it. */
function readChanged<T>(project: Workplace, { path, label }: RuleFile, format: RuleFormat<T>): T {
  const known = parsedFiles(project).get(path);
  const read = rereadTextFile(path, known?.read, { label, maxBytes: MOST_BYTES, ordinaryOnly: true });
  if (known?.read === read) return known.value as T;
  const { text } = read;
  const parse = (): T => format.parse(text, label);
  const value = project.parsedRules === undefined ? parse() : project.parsedRules(format.name, text, parse);
  parsedFiles(project).set(path, { read, value });
  return value;
}

/** What each of these files holds, if it exists. One that is given twice counts once. */
export function readExisting<T>(project: Workplace, files: readonly RuleFile[], format: RuleFormat<T>): T[] {
  return files
    .filter((file, index) => file.exists && files.findIndex(({ path }) => path === file.path) === index)
    .map((file) => readChanged(project, file, format));
}

/** What the project's file of a kind holds, then the home folder's. */
export function readRuleFiles<T>(project: Workplace, kind: keyof typeof FILE_NAMES, format: RuleFormat<T>): T[] {
  return readExisting(project, Object.values(ruleFiles(project, kind)), format);
}
