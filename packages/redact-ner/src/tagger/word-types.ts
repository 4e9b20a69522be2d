import { isAlphanumeric, isJapanese, isUpperCase, Script, scriptAt } from '../words/scripts.js';
import { partOfSpeech, type Words } from '../words/words.js';
import { hashShift, hashText, mix } from './hashing.js';
import type { Lexicon } from './lexicon.js';

/** A word's script, and for Latin letters their case. The values go on from those of `Script`. */
export const Shape = { Lower: 10, Capitalised: 11, Upper: 12, UpperCamel: 13, LowerCamel: 14, WithDigits: 15 } as const;

/** All that the tagger knows of a word apart from its place. */
export interface WordType {
  /** Its place in the `WordTypes`. */
  readonly id: number;
  readonly surface: string;
  readonly script: number;
  readonly shape: number;
  /** The same in any case. */
  readonly identity: number;
  /** For the lexicon; see `hashText`. */
  readonly hash: number;
  readonly shift: number;
  readonly entry: number;
  /** The part of speech of a Japanese word, the shape of another word, and the identity of a symbol. */
  readonly grammar: number;
  readonly tag: number;
  readonly rarity: number;
  /** Whether it can be part of a compound noun. */
  readonly nominal: boolean;
  /** Whether it is a particle or an auxiliary other than の, which no listed name runs across. */
  readonly isParticle: boolean;
  /** Two hashes of the word as written, which together stand for it. */
  readonly key: number;
  readonly check: number;
}

/** A longer word is known by its start alone. */
const LONGEST_WORD = 40;
const RECENT_SHIFT = 18;
const FNV_PRIME = 0x01000193;
const CHECK_BASE = 0x10001;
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
  shift: 1,
  entry: 0,
  grammar: 0,
  tag: 0,
  rarity: 0,
  nominal: false,
  isParticle: false,
  key: 0,
  check: 0,
};

/** The distinct words seen so far, so that each is analysed once. */
export class WordTypes {
  readonly #lexicon: Lexicon;
  readonly #byKey = new Map<number, WordType>();
  /** The last type seen for the top bits of each key. It saves most searches of the map. */
  readonly #recent = new Array<WordType | undefined>(2 ** (32 - RECENT_SHIFT)).fill(undefined);
  #size = 1;

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
  }

  /** One more than the highest id. */
  get size(): number {
    return this.#size;
  }

  clear(): void {
    this.#byKey.clear();
    this.#recent.fill(undefined);
    this.#size = 1;
  }

  typeOf(words: Words, index: number): WordType {
    const { text } = words;
    const start = words.starts[index]!;
    const script = words.scripts[index]!;
    const end = script === Script.Masked ? start : Math.min(words.ends[index]!, start + LONGEST_WORD);
    let key = mix(words.tags[index]!, words.rarities[index]!);
    let check = key;
    for (let at = start; at < end; at++) {
      const unit = text.charCodeAt(at);
      key = Math.imul(key ^ unit, FNV_PRIME);
      check = (Math.imul(check, CHECK_BASE) + unit) | 0;
    }
    const recent = key >>> RECENT_SHIFT;
    let type = this.#recent[recent];
    if (type?.check === check && type.key === key) return type;
    type = this.#byKey.get(key);
    if (type?.check !== check) {
      // A slice would keep the whole text alive for as long as the type is.
      type = this.#create([...text.slice(start, end)].join(''), key, check, words, index);
      this.#byKey.set(key, type);
    }
    this.#recent[recent] = type;
    return type;
  }

  #create(surface: string, key: number, check: number, words: Words, index: number): WordType {
    const script = words.scripts[index]!;
    const tag = words.tags[index]!;
    const shape = shapeOf(surface, script);
    const hash = hashText(surface);
    const identity = script === Script.Masked ? mix(script, 0) : identityOf(surface, script);
    const japanese = isJapanese(script);
    const otherGrammar = script === Script.Symbol ? identity : -shape;
    return {
      id: this.#size++,
      surface,
      script,
      shape,
      identity,
      hash,
      shift: hashShift(surface),
      entry: script > Script.Digit ? this.#lexicon.entryOfHash(hash) : 0,
      grammar: japanese ? words.tagTable[tag]!.posId : otherGrammar,
      tag,
      rarity: words.rarities[index]!,
      nominal: japanese ? NOMINAL.test(partOfSpeech(words, index)) : script >= Script.Digit || surface === '・',
      isParticle: japanese && surface !== 'の' && partOfSpeech(words, index).startsWith('助'),
      key,
      check,
    };
  }
}
