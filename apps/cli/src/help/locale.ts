import type { EventEmitter } from 'node:events';
import type { CommandUnknownOpts } from '@commander-js/extra-typings';
import { screenOf } from '../screen.js';
import type { Session } from '../session.js';
import { japaneseHelp } from './japanese-help.js';

/** Makes the help of a command and of all its subcommands Japanese. */
export function useJapaneseHelp(command: CommandUnknownOpts, session: Session): void {
  command.helpInformation = () => japaneseHelp(command, screenOf(session).columns);
  // Commander prints the English examples and exit codes on this event, and the Japanese help has its own.
  (command as unknown as EventEmitter).removeAllListeners('afterHelp');
  for (const subcommand of command.commands) useJapaneseHelp(subcommand, session);
}
