// string-width would add a tenth of a second to every command's start, so its table of widths is used directly.
import { eastAsianWidth } from 'get-east-asian-width';

const CHARACTER = /\p{RI}{2}|[^](?:[\p{M}\p{Emoji_Modifier}]|\u200d[^]){0,16}/gu;
const UNSEEN = /^[\p{Mn}\p{Cf}]/u;
const DRAWN_AS_EMOJI = /\ufe0f|\p{RI}/u;

/** A text's characters as a reader sees them, each with its accents or modifiers. */
export function charactersOf(text: string): string[] {
  return text.match(CHARACTER) ?? [];
}

function columnsOf(character: string): number {
  if (UNSEEN.test(character)) return 0;
  return DRAWN_AS_EMOJI.test(character) ? 2 : eastAsianWidth(character.codePointAt(0)!);
}

/** How many of a terminal's columns a text takes. */
export function textWidth(text: string): number {
  if (text.length === 1) return columnsOf(text);
  return charactersOf(text).reduce((sum, character) => sum + columnsOf(character), 0);
}
