// A dictionary's author chooses a name's spellings knowing that they are hidden anywhere. The author of `own.names`
// only says who their client is, so ライン there must not take パイプライン out of everyone's notes.
import { compileDictionary, type Dictionary, type DictionaryEntry } from '@sumikeshi/redact-dict';
import { isCommonKatakana, isCommonWord } from '@sumikeshi/redact-ner';
import { fold, type Range, type Span, type WorkCache } from '@sumikeshi/text';
import { OWN_NAME } from './own-names.js';

/** One more letter may be only a plural or a long vowel. */
const FEWEST_MORE_LETTERS = 2;
/** How far to look on each side of a name. */
const REACH = 16;

/** The run of each script's letters at the start of a text, and at its end. */
const LATIN = { first: /^[A-Za-z]*/, last: /[A-Za-z]*$/ };
const KATAKANA = { first: /^[ァ-ヶー]*/, last: /[ァ-ヶー]*$/ };

function isLongerWord(before: string, name: string, after: string): boolean {
  return before.length + after.length >= FEWEST_MORE_LETTERS && isCommonWord(before + name + after);
}

/** Katakana has no spaces, so the longer word may be one of several, as in データパイプライン. */
function isInCompound(before: string, name: string, after: string): boolean {
  const isOrdinary = (rest: string): boolean => rest === '' || isCommonKatakana(rest);
  const cutsOf = (side: string): number[] => Array.from({ length: side.length + 1 }, (_, at) => at);
  const heads = cutsOf(before).flatMap((at) => (isOrdinary(before.slice(0, at)) ? before.slice(at) : []));
  const tails = cutsOf(after).flatMap((at) => (isOrdinary(after.slice(at)) ? after.slice(0, at) : []));
  return heads.some((head) => tails.some((tail) => isLongerWord(head, name, tail)));
}

/** Whether a match is only a part of a longer, ordinary word. */
export function isInOrdinaryWord(text: string, { start, end }: Range): boolean {
  const plain = (from: number, to: number): string => fold(text.slice(Math.max(from, 0), to), { decode: false }).text;
  const name = plain(start, end);
  const script = [LATIN, KATAKANA].find(({ first }) => name !== '' && first.exec(name)![0] === name);
  if (script === undefined) return false;
  const before = script.last.exec(plain(start - REACH, start))![0];
  const after = script.first.exec(plain(end, end + REACH))![0];
  return (script === LATIN ? isLongerWord : isInCompound)(before, name, after);
}

function meant(text: string, spans: readonly Span[]): Span[] {
  return spans.filter((span) => span.reason !== OWN_NAME || !isInOrdinaryWord(text, span));
}

/** A matcher for declared names. One that only `own.names` has is not found inside a longer, ordinary word. */
export function compileNames(files: readonly (readonly DictionaryEntry[])[], cache?: WorkCache): Dictionary {
  const compiled = compileDictionary(files, { cache });
  return {
    ...compiled,
    findSpans: (text) => meant(text, compiled.findSpans(text)),
    beside(others) {
      const findBoth = compiled.beside(others);
      return (text) => {
        const [these, those] = findBoth(text);
        return [meant(text, these), meant(text, those)];
      };
    },
  };
}
