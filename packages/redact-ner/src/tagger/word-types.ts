import { isAlphanumeric, isJapanese, isLetterOrDigit, isUpperCase, Script, scriptAt } from '../words/scripts.js';
import { partOfSpeech, type Words } from '../words/words.js';
import { Trait } from './dimensions.js';
import { hashText, mix } from './hashing.js';
import type { Lexicon } from './lexicon.js';
import { Listed } from './listed.js';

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
  /** Bits of `Trait`. */
  readonly traits: number;
}

/** A longer word is cut to this length. */
const LONGEST_WORD = 40;
const NOMINAL = /^(?:名詞,(?!非自立|代名詞)|接頭詞)/;
const HONORIFICS = new Set(['さん', 'ちゃん', 'くん', '様', 'さま', '氏']);
const SCRIPT_TRAITS: Readonly<Record<number, Trait>> = {
  [Script.Symbol]: Trait.Symbol,
  [Script.Masked]: Trait.Masked,
  [Script.Latin]: Trait.Latin,
  [Script.Hiragana]: Trait.Hiragana,
  [Script.Katakana]: Trait.Katakana,
  [Script.Kanji]: Trait.Kanji,
};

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

function traitsOf(surface: string, script: number, shape: number, entry: number, pos: string): number {
  const japanese = isJapanese(script);
  const isNominal = japanese ? NOMINAL.test(pos) : isLetterOrDigit(script) || surface === '・';
  return (
    (SCRIPT_TRAITS[script] ?? 0) |
    (isLetterOrDigit(script) ? Trait.LetterOrDigit : 0) |
    (shape >= Shape.Capitalised && shape <= Shape.UpperCamel ? Trait.Capitalised : 0) |
    (surface === '`' ? Trait.Backtick : 0) |
    (entry & Listed.AfterPerson && HONORIFICS.has(surface) ? Trait.Honorific : 0) |
    (isNominal ? Trait.Nominal : 0) |
    (japanese && surface !== 'の' && pos.startsWith('助') ? Trait.Particle : 0)
  );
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
  traits: 0,
};

function createType(id: number, surface: string, words: Words, index: number, lexicon: Lexicon): WordType {
  const script = words.scripts[index]!;
  const tag = words.tags[index]!;
  const shape = shapeOf(surface, script);
  const hash = hashText(surface);
  const identity = script === Script.Masked ? mix(script, 0) : identityOf(surface, script);
  const entry = script > Script.Digit ? lexicon.entryOfHash(hash) : 0;
  const otherGrammar = script === Script.Symbol ? identity : -shape;
  return {
    id,
    surface,
    script,
    shape,
    identity,
    hash,
    entry,
    grammar: isJapanese(script) ? words.tagTable[tag]!.posId : otherGrammar,
    tag,
    rarity: words.rarities[index]!,
    traits: traitsOf(surface, script, shape, entry, partOfSpeech(words, index)),
  };
}

/** The distinct words that have been seen, so that each is analysed once. */
export class WordTypes {
  /** By id. */
  readonly all: WordType[] = [EDGE];
  readonly #ids = new Map<string, number>();

  constructor(private readonly lexicon: Lexicon) {}

  clear(): void {
    this.all.length = 1;
    this.#ids.clear();
  }

  idOf(words: Words, index: number): number {
    const start = words.starts[index]!;
    const end = words.scripts[index] === Script.Masked ? start : Math.min(words.ends[index]!, start + LONGEST_WORD);
    const key = String.fromCharCode(words.tags[index]!, words.rarities[index]!) + words.text.slice(start, end);
    let id = this.#ids.get(key);
    if (id === undefined) {
      this.#ids.set(key, (id = this.all.length));
      // The surface is cut from the key, since a slice of the text would keep all of it alive.
      this.all.push(createType(id, key.slice(2), words, index, this.lexicon));
    }
    return id;
  }
}
