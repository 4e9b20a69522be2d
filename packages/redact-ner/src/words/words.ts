import { firstWhere, type Range } from '@sumikeshi/text';
import { TAGS } from '../tokenizer/dimensions.js';
import type { Tag } from '../tokenizer/tags.js';
import { UNKNOWN_ENTRY, type Tokenizer } from '../tokenizer/tokenizer.js';
import { isAlphanumeric, isJapanese, isLowSurrogate, Script, scriptAt } from './scripts.js';

/** The `rarity` of a word that kuromoji's dictionary does not have. Known words are from 1 to `RAREST`. */
export const UNKNOWN = 0;
const RAREST = 7;
const COST_PER_RARITY = 1500;
/** The tag of a word that is not kuromoji's to judge: Latin letters, digits, symbols and markers. */
const NO_TAG = 0;

/**
 * A text as the name detectors read it, in parallel arrays. Japanese words are kuromoji's tokens. The rest is cut
 * afresh, because kuromoji glues symbols together and cuts `k8s` in three. Spaces are left out.
 */
export interface Words {
  readonly text: string;
  readonly count: number;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** The script of each word's first unit. */
  readonly scripts: Uint8Array;
  /** Indexes into `tagTable`. */
  readonly tags: Uint16Array;
  readonly rarities: Uint8Array;
  readonly tagTable: readonly Tag[];
}

const KANA_HONORIFICS = ['さん', 'ちゃん', 'くん'];

/** The end of the word at `start`, which is not Japanese. */
function findPlainEnd(text: string, start: number, limit: number): number {
  const script = scriptAt(text, start);
  let end = start + 1;
  if (isAlphanumeric(script)) {
    while (end < limit && isAlphanumeric(scriptAt(text, end))) end++;
  } else if (script === Script.Symbol) {
    // A run of one symbol, such as ``` or **, is one word.
    while (end < limit && (text.charCodeAt(end) === text.charCodeAt(start) || isLowSurrogate(text.charCodeAt(end)))) end++;
  } else {
    while (end < limit && scriptAt(text, end) === script) end++;
  }
  return end;
}

/** Where an honorific that starts here ends, or 0. */
function findHonorificEnd(text: string, at: number): number {
  for (const honorific of KANA_HONORIFICS) {
    if (text.charCodeAt(at) === honorific.charCodeAt(0) && text.startsWith(honorific, at)) return at + honorific.length;
  }
  return 0;
}

/** Cuts folded text into words. Each of the sorted `masked` ranges becomes one word that is never a name. */
export function splitWords(text: string, tokenizer: Tokenizer, masked: readonly Range[] = [], { offsets, tags, entries, costs } = tokenizer.tokenize(text)): Words {
  const columns = {
    starts: new Int32Array(text.length),
    ends: new Int32Array(text.length),
    scripts: new Uint8Array(text.length),
    tags: new Uint16Array(text.length),
    rarities: new Uint8Array(text.length),
  };
  let count = 0;
  let token = 0;
  let mask = 0;

  function push(start: number, end: number, script: number, tag: number, rarity: number): void {
    columns.starts[count] = start;
    columns.ends[count] = end;
    columns.scripts[count] = script;
    columns.tags[count] = tag;
    columns.rarities[count++] = rarity;
  }

  function pushJapanese(start: number, script: number, limit: number): number {
    while (offsets[token + 1]! <= start) token++;
    const tokenEnd = offsets[token + 1]!;
    const known = entries[token] !== UNKNOWN_ENTRY;
    let end = start;
    for (; end < tokenEnd && end < limit; end++) {
      const inner = scriptAt(text, end);
      if (!isJapanese(inner)) break;
      // A name in hiragana often takes a bite of its honorific: みかさ|ん.
      const honorificEnd = inner === Script.Hiragana ? findHonorificEnd(text, end) : 0;
      if (honorificEnd > 0 && honorificEnd <= limit && (!known || honorificEnd > tokenEnd)) {
        if (end === start) end = honorificEnd;
        break;
      }
    }
    // A piece of a known proper noun, such as either side of a ・, is still one.
    const rarity = known ? Math.min(RAREST, Math.max(1, Math.ceil(costs[token]! / COST_PER_RARITY))) : UNKNOWN;
    push(start, end, script, tags[token]!, rarity);
    return end;
  }

  for (let at = 0; at < text.length;) {
    const limit = masked[mask]?.start ?? text.length;
    const script = at >= limit ? Script.Masked : scriptAt(text, at);
    if (isJapanese(script)) {
      at = pushJapanese(at, script, limit);
    } else {
      const end = script === Script.Masked ? masked[mask++]!.end : findPlainEnd(text, at, limit);
      if (script !== Script.Space) push(at, end, script, NO_TAG, UNKNOWN);
      at = end;
    }
  }
  return { text, count, tagTable: tokenizer.tags, ...columns };
}

export function surfaceOf(words: Words, index: number): string {
  return index < 0 || index >= words.count ? '' : words.text.slice(words.starts[index], words.ends[index]);
}

/** Such as `名詞,固有名詞,人名,姓`. */
export function partOfSpeech(words: Words, index: number): string {
  return words.tagTable[words.tags[index]!]!.pos;
}

/** Tells whether a word's part of speech matches a pattern, which is run once for each tag. */
export function partOfSpeechIs(pattern: RegExp): (words: Words, index: number) => boolean {
  const answers = new Array<boolean | undefined>(TAGS);
  return (words, index) => (answers[words.tags[index]!] ??= pattern.test(partOfSpeech(words, index)));
}

/** The width of the space before a word. */
export function gapBefore(words: Words, index: number): number {
  return index <= 0 || index >= words.count ? 0 : words.starts[index]! - words.ends[index - 1]!;
}

/** The index of the first word that ends after an offset. */
export function wordAt(words: Words, offset: number): number {
  return firstWhere(words.count, (index) => words.ends[index]! > offset);
}

/** Whether no word runs across an offset. */
export function isWordEdge(words: Words, offset: number): boolean {
  const index = wordAt(words, offset);
  return index === words.count || words.starts[index]! >= offset;
}
