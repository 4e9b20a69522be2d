// Cuts a text into `Words`.
import { UNKNOWN_ENTRY } from '../../src/tokenizer/dimensions';
import { Script, UNKNOWN } from '../../src/words/dimensions';
import { numberOf } from './spellings';
import { ends, rarities, scripts, spellings, starts, tags } from './text';
import { isAlphanumeric, isJapanese, isLowSurrogate, length, scriptAt, unitAt } from './text';

const RAREST = 7;
const COST_PER_RARITY = 1500;
/** The tag of a word that is not kuromoji's to judge: Latin letters, digits, symbols and markers. */
const NO_TAG = 0;

let offsets: usize = 0;
let tokenTags: usize = 0;
let entries: usize = 0;
let costs: usize = 0;
let token = 0;
let count = 0;

/** Takes the addresses of the columns of `Tokens`. */
export function setTokens(offset: usize, tag: usize, entry: usize, cost: usize): void {
  offsets = offset;
  tokenTags = tag;
  entries = entry;
  costs = cost;
}

function push(start: i32, end: i32, script: i32, tag: i32, rarity: i32): i32 {
  store<i32>(starts + count * 4, start);
  store<i32>(ends + count * 4, end);
  store<i32>(spellings + count * 4, numberOf(start, end, (script << 24) | (rarity << 16) | tag));
  store<u16>(tags + count * 2, tag);
  store<u8>(scripts + count, script);
  store<u8>(rarities + count++, rarity);
  return end;
}

/** The end of the word at `start`, which is not Japanese. */
function findPlainEnd(start: i32, script: i32, limit: i32): i32 {
  let end = start + 1;
  if (isAlphanumeric(script)) {
    while (end < limit && isAlphanumeric(scriptAt(end))) end++;
  } else if (script === Script.Symbol) {
    // A run of one symbol, such as ``` or **, is one word.
    while (end < limit && (unitAt(end) === unitAt(start) || isLowSurrogate(end))) end++;
  } else {
    while (end < limit && scriptAt(end) === script) end++;
  }
  return end;
}

/** Where a さん, くん or ちゃん that starts here ends, or 0. */
function findHonorificEnd(at: i32): i32 {
  const unit = unitAt(at);
  const last = unit === 0x3061 && unitAt(at + 1) === 0x3083 ? at + 2 : at + 1;
  return (unit === 0x3055 || unit === 0x304f || last > at + 1) && unitAt(last) === 0x3093 ? last + 1 : 0;
}

function pushJapanese(start: i32, script: i32, limit: i32): i32 {
  while (load<i32>(offsets + token * 4, 4) <= start) token++;
  const tokenEnd = load<i32>(offsets + token * 4, 4);
  const known = load<i32>(entries + token * 4) !== UNKNOWN_ENTRY;
  let end = start;
  for (; end < tokenEnd && end < limit && isJapanese(scriptAt(end)); end++) {
    // A name in hiragana often takes a bite of its honorific: みかさ|ん.
    const honorificEnd = findHonorificEnd(end);
    if (honorificEnd > 0 && honorificEnd <= limit && (!known || honorificEnd > tokenEnd)) {
      if (end === start) end = honorificEnd;
      break;
    }
  }
  // A piece of a known proper noun, such as either side of a ・, is still one.
  const rarity = min(RAREST, max(1, (i32(load<i16>(costs + token * 2)) + COST_PER_RARITY - 1) / COST_PER_RARITY));
  return push(start, end, script, load<u16>(tokenTags + token * 2), known ? rarity : UNKNOWN);
}

/** `masked` is the address of the start and end of each of `masks` ranges. Returns the count of words. */
export function split(masked: usize, masks: i32): i32 {
  token = count = 0;
  for (let at = 0, mask = 0; at < length;) {
    const limit = mask < masks ? load<i32>(masked + mask * 8) : length;
    const script = at >= limit ? Script.Masked : scriptAt(at);
    if (isJapanese(script)) {
      at = pushJapanese(at, script, limit);
    } else {
      const end = script === Script.Masked ? load<i32>(masked + mask++ * 8, 4) : findPlainEnd(at, script, limit);
      if (script !== Script.Space) push(at, end, script, NO_TAG, UNKNOWN);
      at = end;
    }
  }
  return count;
}
