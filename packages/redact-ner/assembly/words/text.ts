// A text and the columns of its `Words`. The functions are those of src/words/scripts.ts, whose tables they read.
import { Script } from '../../src/words/dimensions';

export const scriptOfUnit = memory.data(0x10000);
export const joiners = memory.data(0x10000);
/** The memory from here on is the caller's to lay out. */
export const free = __heap_base;

let units: usize = 0;
export let length = 0;
export let starts: usize = 0;
export let ends: usize = 0;
export let spellings: usize = 0;
export let tags: usize = 0;
export let scripts: usize = 0;
export let rarities: usize = 0;

export function setText(address: usize, count: i32): void {
  units = address;
  length = count;
}

export function setWords(start: usize, end: usize, spelling: usize, tag: usize, script: usize, rarity: usize): void {
  starts = start;
  ends = end;
  spellings = spelling;
  tags = tag;
  scripts = script;
  rarities = rarity;
}

/** 0 outside the text. */
export function unitAt(at: i32): i32 {
  return u32(at) < u32(length) ? load<u16>(units + at * 2) : 0;
}

export function isLowSurrogate(at: i32): bool {
  return (unitAt(at) & 0xfc00) === 0xdc00;
}

export function scriptAt(at: i32): i32 {
  if (u32(at) >= u32(length)) return Script.LineBreak;
  return load<u8>(scriptOfUnit + unitAt(isLowSurrogate(at) && at > 0 ? at - 1 : at));
}

export function isJapanese(script: i32): bool {
  return script >= Script.Hiragana && script <= Script.Kanji;
}

export function isAlphanumeric(script: i32): bool {
  return script === Script.Latin || script === Script.Digit;
}

export function isJoiner(at: i32): bool {
  return load<bool>(joiners + unitAt(at));
}

function isUpperCase(at: i32): bool {
  const unit = unitAt(at);
  return (unit >= 0x41 && unit <= 0x5a) || (unit >= 0xc0 && unit <= 0xde && unit !== 0xd7);
}

export function isIdentifierStep(at: i32): bool {
  if (scriptAt(at - 1) !== scriptAt(at)) return true;
  if (!isUpperCase(at)) return false;
  return !isUpperCase(at - 1) || (scriptAt(at + 1) === Script.Latin && !isUpperCase(at + 1));
}
