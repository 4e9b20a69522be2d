import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { CHECK_FAULTS } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import { salvageText, SumikeshiError } from '@sumikeshi/text';
import type { Tally } from '../tally.js';

const SCISSORS = ' ------------------------ >8 ------------------------';
/** The signs that `core.commentChar=auto` chooses from. Git's template has a line with nothing but the one it chose. */
const AUTO_SIGN = /^[#;@!$%^&|:](?=\r?$)/gm;
/** `--cleanup` on the command line is not passed to a hook, and shows only in this sentence of the template. */
const COMMENTS_KEPT = /^\S+ with '.+' will be kept/m;

interface Cleanup {
  readonly mode: string;
  readonly sign: string;
  readonly env: Project['env'];
}

/** A message less what git will strip from it. The other lines keep their numbers. */
function asCommitted(message: string, { mode, sign: setting, env }: Cleanup): string {
  const sign = setting === 'auto' ? (message.match(AUTO_SIGN)?.at(-1) ?? '#') : setting;
  const lines = message.split(/\r?\n/);
  // Git sets GIT_EDITOR to ":" for a hook when no editor ran, as with -m and -F. Comment lines then stay in the message.
  const isInHook = env['GIT_INDEX_FILE'] !== undefined;
  const cut = lines.indexOf(sign + SCISSORS);
  const wasEdited = env['GIT_EDITOR'] !== ':' && (isInHook || cut >= 0 || lines.includes(sign));
  const kept = wasEdited && cut >= 0 ? lines.slice(0, cut) : lines;
  const strips = (mode === 'strip' || (mode === 'default' && wasEdited)) && !COMMENTS_KEPT.test(message);
  return kept.map((line) => (strips && line.startsWith(sign) ? '' : line)).join('\n');
}

function readMessage(path: string): readonly string[] {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw SumikeshiError.from(error, 'file-unreadable', CHECK_FAULTS.messageUnreadable, path);
  }
  const content = salvageText(bytes);
  if ('texts' in content) return content.texts;
  throw SumikeshiError.of('undecodable-text', CHECK_FAULTS.messageNotText, path);
}

/** Checks a commit message as git hands it to the commit-msg hook. */
export async function checkMessage({ cwd, env }: Project, file: string, tally: Tally): Promise<void> {
  const readings = readMessage(resolve(cwd, file));
  const keys = ['commit.cleanup', 'core.commentString', 'core.commentChar'];
  const [mode = 'default', string, character] = await Promise.all(
    keys.map(async (key) => tally.repository?.readSetting(key)),
  );
  const cleanup = { mode, sign: string ?? character ?? '#', env };
  tally.checked.files++;
  tally.add(tally.inspector.inMessage(readings.map((text) => asCommitted(text, cleanup))));
}
