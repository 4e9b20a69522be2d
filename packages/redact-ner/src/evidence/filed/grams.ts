// Whatever gram a word has, a text with that word in it has too. So only the texts with all of a word's grams are read.
import { isJapanese, Script, scriptAt } from '../../words/scripts.js';

type Visit = (gram: string) => void;

const isAscii = (unit: number): boolean => unit > 0x20 && unit < 0x7f;

/** Grams that ignore case. A name may be one kanji, but ASCII has so few letters that it takes three to tell texts apart. */
export function visitGrams(folded: string, visit: Visit): void {
  const text = folded.toLowerCase();
  for (let at = 0; at < text.length; at++) {
    if (isAscii(text.charCodeAt(at))) {
      if (!isAscii(text.charCodeAt(at + 1))) continue;
      visit(text.slice(at, at + 2));
      if (isAscii(text.charCodeAt(at + 2))) visit(text.slice(at, at + 3));
      continue;
    }
    const script = scriptAt(text, at);
    if (script >= Script.Latin && script !== Script.Hiragana && script !== Script.Katakana) visit(text.charAt(at));
    if (isJapanese(script) && scriptAt(text, at + 1) === script) visit(text.slice(at, at + 2));
  }
}
