import { isAlphanumeric, isJapanese, isUpperCase, Script, scriptAt } from '../words/scripts.js';
import { partOfSpeech, type Words } from '../words/words.js';
import { hashText, mix } from './hashing.js';
import type { Sentence } from './layout.js';
import type { Lexicon } from './lexicon.js';

/** A word's script, and for Latin letters their case. The values go on from those of `Script`. */
export const Shape = { Lower: 10, Capitalised: 11, Upper: 12, UpperCamel: 13, LowerCamel: 14, WithDigits: 15 } as const;

/** All that the tagger knows of a word apart from its place. */
export interface WordType {
  /** Types are numbered in the order in which they are seen. */
  readonly id: number;
  readonly surface: string;
  readonly script: number;
  readonly shape: number;
  /** The same in any case. */
  readonly identity: number;
  /** For the lexicon; see `hashText`. */
  readonly hash: number;
  readonly entry: number;
  /** The part of speech of a Japanese word, the shape of another word, and the identity of a symbol. */
  readonly grammar: number;
  readonly tag: number;
  readonly rarity: number;
  /** Whether it can be part of a compound noun. */
  readonly nominal: boolean;
  /** Whether it is a particle or an auxiliary other than の, which no listed name runs across. */
  readonly isParticle: boolean;
}

/** A longer word is cut to this length. */
const LONGEST_WORD = 40;
const NOMINAL = /^(?:名詞,(?!非自立|代名詞)|接頭詞)/;

function shapeOf(surface: string, script: number): number {
  if (!isAlphanumeric(script) || /^\d+$/.test(surface)) return script;
  if (/\d/.test(surface)) return Shape.WithDigits;
  let capitals = 0;
  for (let at = 0; at < surface.length; at++) if (isUpperCase(surface.charCodeAt(at))) capitals++;
  if (capitals === 0) return Shape.Lower;
  if (!isUpperCase(surface.charCodeAt(0))) return Shape.LowerCamel;
  if (capitals === surface.length) return Shape.Upper;
  return capitals === 1 ? Shape.Capitalised : Shape.UpperCamel;
}

function identityOf(surface: string, script: number): number {
  if (script === Script.Symbol) return mix(surface.codePointAt(0)!, Math.min(surface.length, 2));
  // Which number it is says nothing, though its length tells a year from a count.
  if (script === Script.Digit && scriptAt(surface, surface.length - 1) === script) return Math.min(surface.length, 5);
  return hashText(surface);
}

/** What stands before and after a sentence. */
export const EDGE: WordType = {
  id: 0,
  surface: '',
  script: Script.LineBreak,
  shape: Script.LineBreak,
  identity: 0,
  hash: 0,
  entry: 0,
  grammar: 0,
  tag: 0,
  rarity: 0,
  nominal: false,
  isParticle: false,
};

function createType(id: number, surface: string, words: Words, index: number, lexicon: Lexicon): WordType {
  const script = words.scripts[index]!;
  const tag = words.tags[index]!;
  const shape = shapeOf(surface, script);
  const hash = hashText(surface);
  const identity = script === Script.Masked ? mix(script, 0) : identityOf(surface, script);
  const japanese = isJapanese(script);
  const otherGrammar = script === Script.Symbol ? identity : -shape;
  return {
    id,
    surface,
    script,
    shape,
    identity,
    hash,
    entry: script > Script.Digit ? lexicon.entryOfHash(hash) : 0,
    grammar: japanese ? words.tagTable[tag]!.posId : otherGrammar,
    tag,
    rarity: words.rarities[index]!,
    nominal: japanese ? NOMINAL.test(partOfSpeech(words, index)) : script >= Script.Digit || surface === '・',
    isParticle: japanese && surface !== 'の' && partOfSpeech(words, index).startsWith('助'),
  };
}

/** The types of a sentence's words. `seen` keeps them, so that each distinct word is analysed once. */
export function typesOf(
  words: Words,
  { first, count }: Sentence,
  seen: Map<string, WordType>,
  lexicon: Lexicon,
): WordType[] {
  const types: WordType[] = [];
  for (let index = first; index < first + count; index++) {
    const start = words.starts[index]!;
    const end = words.scripts[index] === Script.Masked ? start : Math.min(words.ends[index]!, start + LONGEST_WORD);
    const key = String.fromCharCode(words.tags[index]!, words.rarities[index]!) + words.text.slice(start, end);
    let type = seen.get(key);
    // The surface is cut from the key, since a slice of the text would keep all of it alive.
    if (type === undefined) seen.set(key, (type = createType(seen.size + 1, key.slice(2), words, index, lexicon)));
    types.push(type);
  }
  return types;
}
