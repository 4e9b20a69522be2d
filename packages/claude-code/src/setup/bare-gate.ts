import { tryReadingText } from '@sumikeshi/text';
import { SERVER_NAME } from './names.js';
import { LOCAL_SETTINGS, type Places } from './places.js';

/**
 * The start of a hook's command in the user's settings, which ends it in any project but a bare repository that was set
 * up. It asks git, since a path could hold a client's name, and Claude Code shows the model a command that fails.
 */
export const BARE_GATE = `grep -qs ${SERVER_NAME} "$(git -C "$CLAUDE_PROJECT_DIR" rev-parse --git-common-dir 2>/dev/null)/.claude/${LOCAL_SETTINGS}" || exit 0; `;

/** Whether a command that starts with the gate goes on in this project. */
export function passesBareGate({ bare }: Places): boolean {
  return bare !== undefined && tryReadingText(bare.path)?.includes(SERVER_NAME) === true;
}
