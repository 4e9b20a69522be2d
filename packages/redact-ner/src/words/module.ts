import type { Range } from '@sumikeshi/text';
import { lazily } from '../lazily.js';
import type { Tag } from '../tokenizer/tags.js';
import type { Tokens } from '../tokenizer/tokens.js';
import { instantiate, type Address } from '../web-assembly.js';
import type { Columns } from './columns.js';
import { TagKind } from './dimensions.js';
import { JOINERS, SCRIPTS } from './scripts.js';

/** What assembly/words.ts exports. Its files describe each. */
interface Exports {
  readonly scriptOfUnit: Address;
  readonly joiners: Address;
  readonly tagKinds: Address;
  readonly free: Address;
  setText(address: number, length: number): void;
  setWords(...columns: number[]): void;
  setTokens(...columns: number[]): void;
  setSpellings(address: number, bits: number): void;
  split(masked: number, masks: number): number;
  visitSpokenWords(count: number): void;
}

/** What the module asks while it visits the stretches that could be a spoken name. */
export interface Visitor {
  isOrdinary(start: number, end: number): boolean;
  isCommonKatakana(start: number, end: number): boolean;
  /** Equal stretches have the same `spelling`, and they are numbered from 0 as they are met. */
  visit(spelling: number, start: number, end: number): void;
}

/** In the order of `setWords`. */
const COLUMNS = {
  starts: Int32Array,
  ends: Int32Array,
  spellings: Int32Array,
  tags: Uint16Array,
  scripts: Uint8Array,
  rarities: Uint8Array,
};
const NAMES = Object.keys(COLUMNS) as (keyof Columns)[];
/** A text's columns go on with zeros for this many words, so that a look past the last word finds a space. */
const BEYOND = 8;

const TAG_KINDS = [
  [TagKind.Grammar, /^(?:助|名詞,(?:非自立|接尾|代名詞)|(?:動詞|形容詞),(?:非自立|接尾))/],
  [TagKind.Noun, /^名詞,(?:一般|固有名詞|サ変接続)/],
  [TagKind.Verb, /^(?:動詞|形容詞)/],
] as const;

let visitor: Visitor | undefined;
let hasTagKinds = false;

/** One serves every text. Its memory stays as large as the longest has needed. */
const loaded = lazily(() => {
  const module = instantiate<Exports>('words', {
    isOrdinary: (start, end) => visitor!.isOrdinary(start, end),
    isCommonKatakana: (start, end) => visitor!.isCommonKatakana(start, end),
    visit: (spelling, start, end) => visitor!.visit(spelling, start, end),
  } satisfies Visitor);
  new Uint8Array(module.memory.buffer).set(SCRIPTS, module.scriptOfUnit.value);
  new Uint8Array(module.memory.buffer).set(JOINERS, module.joiners.value);
  return module;
});

/** Copies a text and some arrays into the module's memory, and gives the arrays' addresses. A number is so many bytes of room. */
function layOut(text: string, arrays: readonly (ArrayBufferView | number)[]): number[] {
  const module = loaded();
  let free = module.free.value;
  const reserve = (bytes: number): number => {
    const address = Math.ceil(free / 4) * 4;
    free = address + bytes;
    return address;
  };
  const units = reserve(text.length * 2);
  const addresses = arrays.map((each) => reserve(typeof each === 'number' ? each : each.byteLength));
  // It takes what is left, and makes the memory large enough.
  module.setSpellings(reserve(0), Math.max(4, 29 - Math.clz32(text.length)));
  const memory = Buffer.from(module.memory.buffer);
  memory.write(text, units, text.length * 2, 'utf16le');
  module.setText(units, text.length);
  arrays.forEach((each, at) => {
    if (typeof each !== 'number')
      memory.set(new Uint8Array(each.buffer, each.byteOffset, each.byteLength), addresses[at]);
  });
  return addresses;
}

export function splitIntoColumns(
  text: string,
  tokens: Tokens,
  masked: readonly Range[],
): Columns & { readonly count: number } {
  const module = loaded();
  const masks = Int32Array.from(masked.flatMap(({ start, end }) => [start, end]));
  const room = NAMES.map((name) => (text.length + masked.length) * COLUMNS[name].BYTES_PER_ELEMENT);
  const [ofMasks, ...addresses] = layOut(text, [
    masks,
    ...room,
    tokens.offsets,
    tokens.tags,
    tokens.entries,
    tokens.costs,
  ]);
  module.setWords(...addresses.slice(0, NAMES.length));
  module.setTokens(...addresses.slice(NAMES.length));
  const count = module.split(ofMasks!, masked.length);
  const columns = NAMES.map((name, at) => {
    const column = new COLUMNS[name](count + BEYOND);
    column.set(new COLUMNS[name](module.memory.buffer, addresses[at], count));
    return [name, column];
  });
  return { count, ...(Object.fromEntries(columns) as Columns) };
}

function kindsOf(tags: readonly Tag[]): number[] {
  const byPos: number[] = [];
  const kindOf = (pos: string): number => TAG_KINDS.reduce((all, [kind, is]) => (is.test(pos) ? all | kind : all), 0);
  return tags.map(({ pos, posId }) => (byPos[posId] ??= kindOf(pos)));
}

export function visitSpokenWords(
  words: Columns & { readonly text: string; readonly count: number; readonly tagTable: readonly Tag[] },
  given: Visitor,
): void {
  const module = loaded();
  module.setWords(
    ...layOut(
      words.text,
      NAMES.map((name) => words[name]),
    ),
  );
  if (!hasTagKinds) new Uint8Array(module.memory.buffer).set(kindsOf(words.tagTable), module.tagKinds.value);
  hasTagKinds = true;
  visitor = given;
  try {
    module.visitSpokenWords(words.count);
  } finally {
    // It would keep the text alive.
    visitor = undefined;
  }
}
