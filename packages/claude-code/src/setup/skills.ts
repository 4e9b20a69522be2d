import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isPresent } from '@sumikeshi/config-file';
import { planFile, type Change, type Installation, type Place } from '@sumikeshi/setup';
import { tryReadingText } from '@sumikeshi/text';
import { TOOL_PREFIXES } from './names.js';
import { within } from './places.js';

export const SKILLS = ['harness-plan-brief', 'cross-project-search'];

/** An installed skill ends with a checksum of the rest, by which any later version can tell whether it was edited. */
const CHECKSUM_LINE = /\n<!-- sumikeshi checksum: (\w+) -->\n?/;

type SkillState =
  | 'missing'
  | 'current'
  /** It has today's text, and lacks only the checksum. */
  | 'unmarked'
  | 'outdated'
  /** It uses sumikeshi's tools and has an earlier or an edited text. With no checksum, there is no telling which. */
  | 'unverified'
  | 'users';

function checksumOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** An editor or git may have changed the line ends, which is no edit. */
function parse(file: string): { text: string; checksum: string | undefined } {
  const whole = file.replaceAll('\r\n', '\n');
  return { text: whole.replace(CHECKSUM_LINE, ''), checksum: CHECKSUM_LINE.exec(whole)?.[1] };
}

export function skillIn(folder: Place, name: string): Place {
  return within(folder, `skills/${name}/SKILL.md`);
}

function shippedText({ folder }: Installation, name: string): string {
  return parse(readFileSync(join(folder, 'dist/skills', name, 'SKILL.md'), 'utf8')).text;
}

export function stateOfSkill(installation: Installation, folder: Place, name: string): SkillState {
  const { path } = skillIn(folder, name);
  if (!isPresent(path)) return 'missing';
  // A file that cannot be read matches nothing below, and so is the user's.
  const { text, checksum } = parse(tryReadingText(path) ?? '');
  const isUnedited = checksum === checksumOf(text);
  if (text === shippedText(installation, name)) return isUnedited ? 'current' : 'unmarked';
  if (isUnedited) return 'outdated';
  return checksum === undefined && text.includes(`\nallowed-tools: ${TOOL_PREFIXES.plain}`) ? 'unverified' : 'users';
}

export function planSkill(installation: Installation, folder: Place, name: string): Change & { state: SkillState } {
  const [state, text] = [stateOfSkill(installation, folder, name), shippedText(installation, name)];
  const content = `${text}\n<!-- sumikeshi checksum: ${checksumOf(text)} -->\n`;
  return { ...planFile(skillIn(folder, name), state === 'current' || state === 'users' ? undefined : content), state };
}
