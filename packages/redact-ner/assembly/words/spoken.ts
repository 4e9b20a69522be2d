// The stretches of a text that could be a name as it is spoken, in kana or in Latin letters.
import { TAGS } from '../../src/tokenizer/dimensions';
import { Script, TagKind, UNKNOWN } from '../../src/words/dimensions';
import { isCommonKatakana, isOrdinary, visit } from './host';
import { numberOf } from './spellings';
import {
  ends,
  isIdentifierStep,
  isJapanese,
  isJoiner,
  rarities,
  scriptAt,
  scripts,
  starts,
  tags,
  unitAt,
} from './text';

const MOST_PARTS = 4;
const SHORTEST = 3;
const LONGEST = 32;
/** From these lengths on, a name inside a longer word is not there by chance. */
const DISTINCT_KANA = 4;
const DISTINCT_LATIN = 7;

/** The input: a `TagKind` for each tag. */
export const tagKinds = memory.data(TAGS);

function startOf(index: i32): i32 {
  return load<i32>(starts + index * 4);
}

function endOf(index: i32): i32 {
  return load<i32>(ends + index * 4);
}

function is(index: i32, kind: TagKind): bool {
  return (load<u8>(tagKinds + load<u16>(tags + index * 2)) & kind) !== 0;
}

function touchesLast(index: i32): bool {
  return index > 0 && startOf(index) <= endOf(index - 1);
}

/** Whether a word is all ぁ to ゖ and ー. */
function isHiragana(index: i32): bool {
  for (let at = startOf(index); at < endOf(index); at++) {
    const unit = unitAt(at);
    if ((unit < 0x3041 || unit > 0x3096) && unit !== 0x30fc) return false;
  }
  return endOf(index) > startOf(index);
}

function report(start: i32, end: i32): void {
  visit(numberOf(start, end, 0), start, end);
}

/** The parts of the identifiers in a word, alone and joined to the next few: `Narasaki` and `blue_heron`. */
function visitLatin(start: i32, end: i32): void {
  for (let from = start; from < end; from++) {
    if (scriptAt(from) !== Script.Latin || !isIdentifierStep(from)) continue;
    let parts = 0;
    for (let to = from + 1; to - from <= LONGEST && parts < MOST_PARTS; to++) {
      if (!isIdentifierStep(to)) continue;
      if (to - from >= SHORTEST) report(from, to);
      // Some names of cloud resources allow no separator.
      if (parts++ === 0 && to - from > DISTINCT_LATIN && !isOrdinary(from, to)) {
        for (let first = from; first + DISTINCT_LATIN <= to; first++)
          for (let last = first + DISTINCT_LATIN; last <= to; last++) report(first, last);
      }
      if (isJoiner(to)) to++;
      if (scriptAt(to) !== Script.Latin) break;
    }
  }
}

function visitKatakana(start: i32): void {
  let end = start;
  while (scriptAt(end) === Script.Katakana) end++;
  if (end - start < SHORTEST || end - start > LONGEST) return;
  report(start, end);
  if (end - start <= DISTINCT_KANA || isCommonKatakana(start, end)) return;
  for (let length = DISTINCT_KANA; length < end - start; length++) {
    report(start, start + length);
    report(end - length, end);
  }
}

/** Hiragana is mostly grammar, and a name in it is cut into stray words. It must read as a noun, or open a phrase. */
function visitHiragana(first: i32, count: i32): void {
  const start = startOf(first);
  const opensPhrase = !isJapanese(scriptAt(start - 1));
  const followsVerb = touchesLast(first) && is(first - 1, TagKind.Verb);
  if (!opensPhrase && (followsVerb || is(first, TagKind.Grammar))) return;
  let isStrange = false;
  for (let last = first; last < min(first + MOST_PARTS + 1, count); last++) {
    if (!isHiragana(last) || (last > first && !touchesLast(last))) return;
    isStrange = isStrange || load<u8>(rarities + last) === UNKNOWN || is(last, TagKind.Noun);
    const length = endOf(last) - start;
    const standsOut = length >= DISTINCT_KANA && (opensPhrase || !is(last, TagKind.Grammar));
    if (length >= SHORTEST && (isStrange || standsOut)) report(start, endOf(last));
  }
}

export function visitSpokenWords(count: i32): void {
  for (let index = 0; index < count; index++) {
    const script: i32 = load<u8>(scripts + index);
    if (script === Script.Hiragana) visitHiragana(index, count);
    else if (script === Script.Katakana) {
      if (scriptAt(startOf(index) - 1) !== script) visitKatakana(startOf(index));
    } else if (script === Script.Latin || script === Script.Digit) visitLatin(startOf(index), endOf(index));
  }
}
