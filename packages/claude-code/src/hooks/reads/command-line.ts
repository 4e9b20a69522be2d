import { posix } from 'node:path';
import type { Project } from '@sumikeshi/project';
import { isPrivate, PRIVATE_FLAGS, PRIVATE_INIT_FLAGS, PRIVATE_SUBCOMMANDS, type Search } from '../private-files.js';
import { absolutePath } from '../typed-path.js';
import { searchOf } from './search-filter.js';
import { shellCommands } from './shell-commands.js';

/** What can stand before the program that does the work: a variable, a flag, a keyword, or a program that runs another. */
const PREFIX =
  /^(?:\w+=.*|-.*|\d+[smh]?|[!{]|if|then|else|do|while|sudo|env|time|timeout|command|exec|xargs|node|npx|npm|pnpm|yarn|bunx?|dlx)$/s;
const SUMIKESHI = /(?:^|\/)sumikeshi(?:@[^/]*|\.cmd|\.ps1)?$|(?:sumikeshi|CLAUDE_PLUGIN_ROOT).*\/cli\.js$/;
const SHELLS = /^(?:ba|z|da)?sh$/;
const CHANGES_FOLDER = /^(?:cd|pushd|(?:Set|Push)-Location)$/i;
const SEARCHERS = /^(?:[ef]?grep|rg|ag|ack)$/;
/** These can name a file without showing or changing what is in it. */
const NEVER_READ = /^(?:echo|printf|ls|test|\[\[?|stat|mkdir|chmod|wc|du|gh)$/;
const GIT_READS = /^(?:show|diff|log|blame|cat-file|grep)$/;
const FLAGS_WITH_VALUE = /^(?:-[ABCcegmt]|--(?:cwd|regexp|glob|type|include|exclude|exclude-dir))$/;

function operandsOf(args: readonly string[]): string[] {
  return args.filter((arg, at) => !arg.startsWith('-') && !FLAGS_WITH_VALUE.test(args[at - 1] ?? ''));
}

function valuesOf(args: readonly string[], flags: readonly string[]): string[] {
  const split = args.flatMap((arg) => (arg.startsWith('--') ? arg.split('=') : arg));
  return split.filter((_, at) => flags.includes(split[at - 1] ?? ''));
}

/** After `--`, or as a flag's value, `--help` is only a word, and the command runs. */
function asksForHelp(args: readonly string[]): boolean {
  const at = args.findIndex((arg) => ['--help', '-h', '--'].includes(arg));
  return at >= 0 && args[at] !== '--' && !args[at - 1]?.startsWith('-');
}

function isForUser(args: readonly string[]): boolean {
  if (asksForHelp(args)) return false;
  const [subcommand = ''] = operandsOf(args);
  const flags = [...PRIVATE_FLAGS, ...(subcommand === 'init' ? PRIVATE_INIT_FLAGS : [])];
  return PRIVATE_SUBCOMMANDS.includes(subcommand) || args.some((arg) => flags.includes(arg.replace(/=.*/s, '')));
}

interface Use {
  readonly paths: readonly string[];
  readonly search?: Search;
}

function searchBy(args: readonly string[]): Use {
  // grep's `-c` takes no value, unlike git's.
  const operands = operandsOf(args.filter((arg) => arg !== '-c'));
  // The first operand is the pattern, unless `-e` gave one. It is not a path, even when it is a private file's name.
  const paths = operands.slice(valuesOf(args, ['-e', '--regexp']).length > 0 ? 0 : 1);
  const search = searchOf(valuesOf(args, ['--include', '--glob', '-g']), valuesOf(args, ['--type', '-t']));
  return { paths: paths.length > 0 ? paths : ['.'], search };
}

function useByGit(args: readonly string[]): Use {
  const [subcommand = ''] = operandsOf(args);
  const rest = args.slice(args.indexOf(subcommand) + 1);
  if (subcommand === 'grep') return searchBy(rest);
  const paths = GIT_READS.test(subcommand) ? rest.filter((arg) => !arg.startsWith('-')) : [];
  return { paths: paths.map((path) => path.replace(/^.*:/, '')) };
}

function useBy(program: string, args: readonly string[]): Use {
  if (NEVER_READ.test(program)) return { paths: [] };
  if (program === 'git') return useByGit(args);
  if (SEARCHERS.test(program)) return searchBy(args);
  if (program !== 'find') return { paths: args };
  const search = searchOf(valuesOf(args, ['-name']), []);
  return { paths: args.includes('-exec') ? args.slice(0, 1) : [], search };
}

/** Whether a command line names a private file, or a sumikeshi command that only the user may run. */
export function privateUseBy(start: Project, line: string): 'file' | 'subcommand' | undefined {
  let project = start;
  const reaches = ({ paths, search }: Use): boolean =>
    paths.some((path) => isPrivate(project, absolutePath(project, path), search));
  for (const { words, redirected } of shellCommands(line)) {
    if (reaches({ paths: redirected })) return 'file';
    const programAt = words.findIndex((word) => !PREFIX.test(word));
    const [path, ...args] = words.slice(Math.max(0, programAt));
    if (path === undefined) continue;
    const program = posix.basename(path);
    if (CHANGES_FOLDER.test(program)) {
      project = { ...project, cwd: absolutePath(project, args[0] ?? '~') };
    } else if (SUMIKESHI.test(path)) {
      if (isForUser(args)) return 'subcommand';
    } else if (SHELLS.test(program) && /^-\w*c$/.test(args[0] ?? '')) {
      const use = privateUseBy(project, args[1] ?? '');
      if (use !== undefined) return use;
    } else if (reaches(useBy(program, args))) {
      return 'file';
    }
  }
  return undefined;
}
