// In a query, `"…"` is a phrase and `-word` leaves out.
import { fold } from '@sumikeshi/text';
import type { Term } from './term.js';

/** What one wording of a query asks, apart from its words. Each is folded. */
export interface Operators {
  readonly phrases: readonly string[];
  readonly without: readonly { readonly text: string; readonly isPhrase: boolean }[];
}

/** `--force` and `-1` are words. A Japanese keyboard gives other quotation marks and dashes. */
const OPERATOR =
  /(?<minus>(?<!\S)[-－−])?["“”＂](?<phrase>[^"“”＂]*[^\s"“”＂][^"“”＂]*)["“”＂]|(?<!\S)[-－−](?<word>\p{L}\S*)/gu;
/** What may stand between two words of a phrase, and within Japanese, which is wrapped anywhere. */
const GAP = { latin: String.raw`[\s*_\x60~>-]{1,300}`, japanese: String.raw`[\s*\x60~]{0,8}` };
const LATIN = /[\p{Script=Latin}\p{N}]/u;

const leavesOut = (groups: Record<string, string | undefined>): boolean => Boolean(groups['minus'] ?? groups['word']);

/** A wording without what it leaves out. One that would have nothing left is taken as it stands. */
export function wantedIn(wording: string): string {
  const rest = wording.replace(OPERATOR, (whole, ...more) => (leavesOut(more.at(-1)) ? ' ' : whole));
  return rest.trim() === '' ? wording : rest;
}

export const hasMinusSign = (wording: string): boolean => wantedIn(wording) !== wording;

export function operatorsIn(wording: string): Operators {
  const found = Array.from(wording.matchAll(OPERATOR), ({ groups }) => ({
    text: fold(groups!['phrase'] ?? groups!['word']!).text.trim(),
    isPhrase: groups!['phrase'] !== undefined,
    isLeftOut: leavesOut(groups!),
  })).filter(({ text }) => text !== '');
  return {
    phrases: found.filter(({ isLeftOut }) => !isLeftOut).map(({ text }) => text),
    without: found.filter(({ isLeftOut }) => isLeftOut && hasMinusSign(wording)),
  };
}

/** Finds these very words in this order, in any case. The last may be a plural. */
export function phraseTerm(phrase: string): Pick<Term, 'find'> {
  const letters = [...phrase.replace(/\s+/g, ' ')];
  const isLatin = (at: number): boolean => LATIN.test(letters[at] ?? '');
  const steps = letters.map((letter, at) => {
    if (letter === ' ') return isLatin(at - 1) && isLatin(at + 1) ? GAP.latin : GAP.japanese;
    const isTied = at === 0 || letters[at - 1] === ' ' || /^[ -~]{2}$/.test(letters[at - 1] + letter);
    return `${isTied ? '' : GAP.japanese}\\u{${letter.codePointAt(0)!.toString(16)}}`;
  });
  const [before, after] = [`(?<!${LATIN.source})`, `(?:e?s)?(?!${LATIN.source})`];
  const pattern = new RegExp(
    (isLatin(0) ? before : '') + steps.join('') + (isLatin(letters.length - 1) ? after : ''),
    'giu',
  );
  return {
    find: ({ text }) =>
      Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
        start: index,
        end: index + found.length,
        fit: 1,
      })),
  };
}
