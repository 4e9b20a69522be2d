// Whatever gram a word has, a text with that word in it has too. So only the texts with all of a word's grams are read.
import { isJapanese, Script, scriptAt } from '../../words/scripts.js';

/** Takes a gram as its UTF-16 units, with 0 for one that it lacks. */
export type VisitGram = (first: number, second: number, third: number) => void;

const isAscii = (unit: number): boolean => unit > 0x20 && unit < 0x7f;

export const gramOf = (...units: number[]): string => String.fromCharCode(...units.filter((unit) => unit !== 0));

/** Grams that ignore case. A name may be one kanji, but ASCII has so few letters that it takes three to tell texts apart. */
export function visitGrams(folded: string, visit: VisitGram): void {
  const text = folded.toLowerCase();
  const unitAt = (at: number): number => (at < text.length ? text.charCodeAt(at) : 0);
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    const next = unitAt(at + 1);
    if (isAscii(unit)) {
      if (!isAscii(next)) continue;
      visit(unit, next, 0);
      const third = unitAt(at + 2);
      if (isAscii(third)) visit(unit, next, third);
      continue;
    }
    const script = scriptAt(text, at);
    if (script >= Script.Latin && script !== Script.Hiragana && script !== Script.Katakana) visit(unit, 0, 0);
    if (isJapanese(script) && scriptAt(text, at + 1) === script) visit(unit, next, 0);
  }
}
