import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { USAGE } from '@sumikeshi/messages';
import manifest from '../package.json' with { type: 'json' };
import { commanderError } from './commander-errors.js';
import { addAllow } from './commands/allow.js';
import { addAudit } from './commands/audit.js';
import { addCheck } from './commands/check.js';
import { addDict } from './commands/dict.js';
import { addDoctor } from './commands/doctor.js';
import { addExplain } from './commands/explain.js';
import { addGroups } from './commands/groups.js';
import { addHook } from './commands/hook.js';
import { addIndex } from './commands/index-notes.js';
import { addInit } from './commands/init.js';
import { addRedact } from './commands/redact.js';
import { addRender } from './commands/render.js';
import { addReview } from './commands/review.js';
import { addScan } from './commands/scan.js';
import { addSearch, withMinusWords } from './commands/search.js';
import { addShow } from './commands/show.js';
import { reportFailure } from './failure.js';
import { useJapaneseHelp } from './help/locale.js';
import { withExamples } from './options.js';
import { Session, type Host } from './session.js';

type AddCommand = (program: Command, session: Session) => void;

/** The bundle loads a module when it is first mentioned, so each is behind a function. */
const COMMANDS = new Map<string, () => AddCommand>([
  ['search', () => addSearch],
  ['show', () => addShow],
  ['index', () => addIndex],
  ['check', () => addCheck],
  ['init', () => addInit],
  ['review', () => addReview],
  ['dict', () => addDict],
  ['allow', () => addAllow],
  ['explain', () => addExplain],
  ['doctor', () => addDoctor],
  ['groups', () => addGroups],
  ['redact', () => addRedact],
  ['scan', () => addScan],
  ['render', () => addRender],
  ['audit', () => addAudit],
  ['hook', () => addHook],
]);

const EXAMPLE = 'search "認証" --cross-project-group PersonalTools --out report.html';
const FOOTER = '\nExit codes: 0 done; 1 blocked, bad configuration or failure; 2 usage.';

/** Each level takes them, so that they work before and after a command's name. */
function addSharedFlags(command: CommandUnknownOpts): void {
  command
    .option('--cwd <folder>', 'look for the project root from this folder')
    .option('--show', 'show names and paths in warnings and errors, also when not on a terminal');
  command.commands.forEach(addSharedFlags);
}

/** Only the help, and an error that suggests a command, need them all. */
function commandsFor(firstWord: string): (() => AddCommand)[] {
  if (firstWord === '--version') return [];
  return COMMANDS.has(firstWord) ? [COMMANDS.get(firstWord)!] : [...COMMANDS.values()];
}

export function createProgram(session: Session, [firstWord = '']: readonly string[] = []): Command {
  const { host } = session;
  const program = new Command('sumikeshi')
    .description("Search your other projects' decisions without another client's names appearing in this one.")
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      writeErr: (text) => host.stderr.write(text),
      outputError: (message, write) => write(session.say(commanderError(message))),
    })
    .showHelpAfterError(session.say(USAGE.addHelp))
    .hook('preAction', (_, command) => void (session.flags = command.optsWithGlobals()));
  withExamples(program, EXAMPLE).addHelpText('after', FOOTER);
  for (const load of commandsFor(firstWord)) load()(program, session);
  addSharedFlags(program);
  if (session.language === 'ja') useJapaneseHelp(program, session);
  return program;
}

/** Runs one command line, and gives its exit code. */
export async function run(args: readonly string[], host: Host): Promise<number> {
  const session = new Session(host);
  try {
    await createProgram(session, args).parseAsync(args[0] === 'search' ? withMinusWords(args) : args, { from: 'user' });
    return session.exitCode;
  } catch (error) {
    return reportFailure(session, error);
  }
}
