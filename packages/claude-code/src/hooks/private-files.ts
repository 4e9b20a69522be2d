import { existsSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { ruleFiles } from '@sumikeshi/config-file';
import { auditKeyPath, auditLogPath, type Project } from '@sumikeshi/project';
import { realPathOf, upFrom } from '@sumikeshi/text';
import picomatch from 'picomatch';

/** The permission rules that keep Claude from the files that list other clients. Claude can see them, so they hold no name. */
export const DENY_RULES: readonly string[] = [
  // `//**` covers other projects and the home folder. A rule on the whole of `.claude/rules/` would also stop Claude
  // Code from loading the Markdown rules there.
  'Read(//**/client-redaction.yaml)',
  'Read(//**/cross-project-groups.yaml)',
  'Read(//**/.claude/rules/sumikeshi.yaml)',
  'Read(//**/sumikeshi-review.yaml)',
  'Read(//**/.claude/state/audit/**)',
  'Read(~/.claude/sumikeshi/**)',
];

/** The subcommands and flags that print other clients' names, or change which are hidden. */
export const PRIVATE_SUBCOMMANDS: readonly string[] = ['dict', 'allow', 'groups', 'explain', 'audit', 'review'];
export const PRIVATE_FLAGS: readonly string[] = ['--show', '--where'];
/** With these, `init` makes a name show or changes which projects are searched. */
export const PRIVATE_INIT_FLAGS: readonly string[] = ['--own', '--group', '--members'];

const RULE_KINDS = ['dictionary', 'groups', 'policy', 'review'] as const;
const SETTINGS_FOLDER = '/.claude';

/** A recursive search, which reads every file below its path whose name it `accepts`. */
export interface Search {
  readonly accepts: (name: string) => boolean;
}

interface PrivateFile {
  /** From the project's root or the home folder. */
  readonly path: string;
  /** Whether the other files in its folder are private too. */
  readonly withFolder: boolean;
}

const withSlashes = (path: string): string => path.split(sep).join('/');

/** The private files that can be in `holder`'s `.claude` folder. Only the home folder has the keys. */
function privateFilesOf(project: Project, holder: string): PrivateFile[] {
  const at = (base: string, path: string, withFolder: boolean): PrivateFile => ({
    path: withSlashes(relative(base, path)),
    withFolder,
  });
  const isHome = realPathOf(holder) === project.home;
  return [
    ...RULE_KINDS.map((kind) => at(project.home, ruleFiles(project, kind).home.path, false)),
    at(project.root, auditLogPath(project), true),
    ...(isHome ? [at(project.home, auditKeyPath(project), true)] : []),
  ];
}

function matchesPrivateFile(project: Project, path: string, search: Search | undefined): boolean {
  const whole = withSlashes(path);
  // The last `.claude` in the path counts, since a worktree can be inside its main checkout's `.claude`.
  const start = `${whole}/`.lastIndexOf(`${SETTINGS_FOLDER}/`);
  if (start < 0) return false;
  const [holder, asked] = [whole.slice(0, start) || '/', whole.slice(start + 1)];
  const fits = picomatch(asked, { dot: true });
  return privateFilesOf(project, holder).some(({ path: file, withFolder }) => {
    const folder = posix.dirname(file);
    if (file === asked || (withFolder && asked.startsWith(`${folder}/`))) return true;
    const isSearched =
      search?.accepts(posix.basename(file)) && upFrom(folder).some((each) => each !== '.' && fits(each));
    // A glob or a search is allowed if the file does not exist, as in a folder that has only Markdown rules.
    const mayExist = /[*?{$]/.test(holder) || existsSync(join(holder, withFolder ? folder : file));
    return mayExist && (isSearched === true || fits(file));
  });
}

/** Whether an absolute path or glob leads to a private file, of this project or of any other. */
export function isPrivate(project: Project, path: string, search?: Search): boolean {
  const real = realPathOf(path);
  // A rule file can be a link into a folder of dotfiles.
  const inUse = RULE_KINDS.flatMap((kind) => Object.values(ruleFiles(project, kind)));
  return (
    [...new Set([path, real])].some((each) => matchesPrivateFile(project, each, search)) ||
    inUse.some((file) => file.exists && realPathOf(file.path) === real)
  );
}
