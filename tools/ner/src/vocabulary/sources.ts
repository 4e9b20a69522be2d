import { readFileSync } from 'node:fs';
import { fold } from '@sumikeshi/text';

const EDICT = '/usr/share/edict/edict';
const ENAMDICT = '/usr/share/edict/enamdict';
const WAMERICAN = '/usr/share/dict/american-english';

export const KATAKANA_WORD = /^[ァ-ヶー]+$/;
const NAME_TAG = /^(?:tradem|company|product|person|place|organization|surname|given|work|char)$/;
const HIRAGANA_TO_KATAKANA = 0x60;

/** A line of edict or enamdict: `written [reading] /gloss/gloss/`. */
export interface Entry {
  readonly written: string;
  readonly reading: string;
  readonly glosses: readonly string[];
}

function readEntries(path: string): Entry[] {
  // The first line is the file's title.
  const lines = new TextDecoder('euc-jp').decode(readFileSync(path)).split('\n').slice(1);
  return lines.flatMap((line) => {
    const [, written, reading, glosses] = /^(\S+) (?:\[(\S+)\] )?\/(.*)\/$/.exec(line) ?? [];
    if (written === undefined || glosses === undefined) return [];
    return [{ written: fold(written).text, reading: reading ?? written, glosses: glosses.split('/') }];
  });
}

export function toKatakana(kana: string): string {
  return kana.replace(/[ぁ-ゖ]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + HIRAGANA_TO_KATAKANA));
}

/** Whether an entry's glosses carry a tag such as `P`, `comp` or `s`. */
export function hasTag({ glosses }: Entry, tag: RegExp): boolean {
  return glosses.some((gloss) =>
    (/^(?:\([\w,-]+\) ?)*/.exec(gloss)![0].match(/[^(), ]+/g) ?? []).some((found) => tag.test(found)),
  );
}

/** An entry's glosses without their tags and asides. */
export function meaningsOf({ glosses }: Entry): string[] {
  return glosses.map((gloss) => gloss.replace(/\([^()]*\)/g, '').trim()).filter((gloss) => gloss !== '');
}

/** edict marks few proper nouns as such, but it capitalises them. A capital in an acronym or a longer term is no name. */
function isCommonEntry(entry: Entry): boolean {
  if (hasTag({ ...entry, glosses: entry.glosses.slice(0, 1) }, NAME_TAG)) return false;
  const meanings = meaningsOf(entry);
  if (/^[^A-Z]/.test(meanings[0] ?? '')) return true;
  const isTerm = meanings.some((meaning) => /^[a-z]|^[A-Z][\w-]* [a-z]+$|^[A-Z-]{2,} [a-z]/.test(meaning));
  return isTerm && hasTag(entry, /^(?:comp|P)$/);
}

export function readAllEntries(): Entry[] {
  return readEntries(EDICT);
}

/** edict less its proper nouns. */
export function readCommonEntries(): Entry[] {
  return readAllEntries().filter(isCommonEntry);
}

export function readNameEntries(): Entry[] {
  return readEntries(ENAMDICT);
}

/** wamerican's lower-case entries, less those that it also has with a capital, such as smith and amazon. */
export function readEnglishWords(): Set<string> {
  const all = readFileSync(WAMERICAN, 'utf8').split('\n');
  const names = new Set(all.filter((word) => /^[A-Z][a-z]{2,}$/.test(word)).map((word) => word.toLowerCase()));
  return new Set(all.filter((word) => /^[a-z]+$/.test(word) && !names.has(word)));
}

/** One of our own lists in words/: words between white space, and `#` comments. */
export function readWordList(name: string): string[] {
  const text = readFileSync(new URL(`words/${name}.txt`, import.meta.url), 'utf8');
  return text.replace(/#.*/g, '').trim().split(/\s+/);
}

export function katakanaRuns(text: string): string[] {
  return text.match(/[ァ-ヶー]+/g) ?? [];
}
