import { fold, remembering } from '@sumikeshi/text';
import { readDataFile } from '../data-file.js';
import { phraseKey } from '../words/scripts.js';
import { isWordOrCompound, katakanaKey, plainSpelling, Use } from './katakana.js';
import { WordGraph } from './word-graph.js';

export const KATAKANA_FILE = 'common-katakana.bin';
export const WORDS_FILE = 'common-words.bin';
export const PUBLIC_FILE = 'public-words.bin';

/** What the public vocabulary can know a string as. */
export const Public = {
  /** A word of software writing or of a programming language. */
  Word: 'w',
  /** The name of a tool or a package. */
  Tool: 't',
  /** A registrable domain. */
  Site: 's',
  /** An account on a code host. */
  Owner: 'o',
} as const;
export type Public = (typeof Public)[keyof typeof Public];

/** Each file is read when it is first needed. */
const graphOf = remembering((file) => new WordGraph(readDataFile(file)));

/** A word as the graph of ordinary words holds it. */
export function wordKey(word: string): Uint8Array {
  if (/^[ -~]*$/.test(word)) return Buffer.from(word.toLowerCase(), 'latin1');
  return Buffer.from(plainSpelling(fold(word, { decode: false }).text.toLowerCase()));
}

/** Whether a folded run of `[ァ-ヶー]` is a known common word or a compound of them, such as セッションログ. */
export const isCommonKatakana = remembering((run) => isWordOrCompound(graphOf(KATAKANA_FILE), run));

/** Whether such a run is one common word, and no compound. */
export function isKatakanaWord(run: string): boolean {
  return (graphOf(KATAKANA_FILE).get(katakanaKey(run)) ?? Use.Name) !== Use.Name;
}

/**
 * Whether a name is one ordinary word, such as `api`, 資料 or ツール, in any case or width. A word that is also a
 * well-known name (`smith`, `amazon`, 林) is not, and neither is a phrase.
 */
export function isCommonWord(word: string): boolean {
  return graphOf(WORDS_FILE).get(wordKey(word)) !== undefined;
}

/** A string as the public vocabulary holds it. `Next.js` and `nextjs` are one tool, but a site keeps its dots. */
export function publicKey(kind: Public, text: string): Uint8Array {
  return wordKey(kind + (kind === Public.Site ? text : phraseKey(text)));
}

function isListed(kind: Public, text: string): boolean {
  return graphOf(PUBLIC_FILE).get(publicKey(kind, text)) !== undefined;
}

const isPublicWord = remembering((word) => isListed(Public.Word, word));

export function isPublic(kind: Public, text: string): boolean {
  return kind === Public.Word ? isPublicWord(text) : isListed(kind, text);
}

/** Whether a word is an ordinary one or a programmer's. */
export function isEverydayWord(word: string): boolean {
  return isCommonWord(word) || isPublic(Public.Word, word);
}
