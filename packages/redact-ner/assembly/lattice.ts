// kuromoji's search for the cheapest sequence of words, in AssemblyScript. It tries the same candidates and settles ties
// in the same way, but skips the places that no path reaches. src/tokenizer/dictionary.ts describes the arrays.
import {
  ALWAYS_TRIED,
  COUNT_BITS,
  COUNT_MASK,
  EDGE_TAG,
  GROUPED,
  MOST_WORDS_AT_A_PLACE,
  PIECE,
  ROOT,
  TAGS,
  UNKNOWN_ENTRY,
  UTF16_UNITS,
  WINDOW,
} from '../src/tokenizer/dimensions';

const NO_NODE = -1;
/** The words this near the end of a full window were chosen without what follows, so they are searched again. */
const UNSETTLED = 256;

/** A word at a place. It is a plain record in memory, which nothing collects. */
@unmanaged
class Candidate {
  word: i32;
  end: i32;
  /** Of the cheapest path up to and including the word. */
  cost: i32;
  /** The address of the word's row of the connection matrix. */
  row: usize;
  /** The candidate before it on that path. */
  previous: Candidate;
  /** The next candidate that ends at the same place. Once the best path is known, the next on that. */
  sibling: Candidate;
}

const NONE = changetype<Candidate>(0);

/** The input: up to `PIECE` units of text. */
export const units = heap.alloc(PIECE * 2);
/** The output: the columns of `Tokens`, with where each ends in place of its offset. */
export const tokenEnds = heap.alloc(PIECE * 4);
export const tokenEntries = heap.alloc(PIECE * 4);
export const tokenTags = heap.alloc(PIECE * 2);
export const tokenCosts = heap.alloc(PIECE * 2);
/** The address of the units that are being searched. */
let windowStart = units;
let lastTag = EDGE_TAG;

/** For each place, the latest candidate that ends there. */
const endingAt = new StaticArray<usize>(WINDOW + 1);
const candidates = heap.alloc((WINDOW * MOST_WORDS_AT_A_PLACE + 2) * offsetof<Candidate>());
let nextFree = candidates;

let trie: usize = 0;
let firstNodes: usize = 0;
let classWords: usize = 0;
let knownWords = 0;
let wordTags: usize = 0;
let wordCosts: usize = 0;
let connections: usize = 0;
let classes: usize = 0;
let classFlags: usize = 0;

export function reserve(bytes: i32): usize {
  return heap.alloc(bytes);
}

export function setTrie(nodes: usize, first: usize): void {
  trie = nodes;
  firstNodes = first;
}

export function setWords(tags: usize, costs: usize, matrix: usize, known: i32): void {
  knownWords = known;
  wordTags = tags;
  wordCosts = costs;
  connections = matrix;
}

export function setClasses(ofUnits: usize, flags: usize, words: usize): void {
  classes = ofUnits;
  classFlags = flags;
  classWords = words;
}

function unitAt(place: i32): i32 {
  return load<u16>(windowStart + place * 2);
}

function classAt(place: i32): i32 {
  return load<u8>(classes + unitAt(place));
}

function followByte(node: i32, byte: i32): i32 {
  const child = load<i32>(trie + node * 8) + byte;
  return child > ROOT && load<i32>(trie + child * 8, 4) === node ? child : NO_NODE;
}

/** Steps down the trie by the UTF-8 bytes of one unit. No word holds a surrogate, and NUL is the trie's terminator. */
function followUnit(from: i32, unit: i32): i32 {
  if (unit < 0x80) return unit === 0 ? NO_NODE : followByte(from, unit);
  let node = followByte(from, unit < 0x800 ? 0xc0 | (unit >> 6) : 0xe0 | (unit >> 12));
  if (unit >= 0x800 && node !== NO_NODE) node = followByte(node, 0x80 | ((unit >> 6) & 0x3f));
  return node === NO_NODE ? NO_NODE : followByte(node, 0x80 | (unit & 0x3f));
}

export function findFirstNodes(): void {
  for (let unit = 0; unit < UTF16_UNITS; unit++) store<i32>(firstNodes + unit * 4, followUnit(ROOT, unit));
}

/** A new candidate, after the one of those that end at `start` that leads to it most cheaply. */
function append(start: i32, tag: i32): Candidate {
  let best = NONE;
  let bestCost = i32.MAX_VALUE;
  for (let each = changetype<Candidate>(endingAt[start]); each !== NONE; each = each.sibling) {
    const cost = each.cost + load<i16>(each.row + tag * 2);
    // The list is newest first, and in kuromoji the oldest wins a tie. A branch here could not be predicted.
    best = select(each, best, cost <= bestCost);
    bestCost = min(cost, bestCost);
  }
  const added = changetype<Candidate>(nextFree);
  nextFree += offsetof<Candidate>();
  added.cost = bestCost;
  added.row = connections + tag * TAGS * 2;
  added.previous = best;
  return added;
}

function endAt(candidate: Candidate, end: i32): void {
  candidate.end = end;
  candidate.sibling = changetype<Candidate>(endingAt[end]);
  endingAt[end] = changetype<usize>(candidate);
}

function addWords(range: i32, start: i32, end: i32): void {
  const first = range >> COUNT_BITS;
  for (let word = first; word < first + (range & COUNT_MASK); word++) {
    const added = append(start, load<u16>(wordTags + word * 2));
    added.word = word;
    added.cost += load<i16>(wordCosts + word * 2);
    endAt(added, end);
  }
}

function addCandidates(length: i32): void {
  // Remembering where a run of one class ends is what keeps a long run linear.
  let runEnd = 0;
  for (let start = 0; start < length; start++) {
    if (endingAt[start] === 0) continue;
    const freeBefore = nextFree;
    let node = load<i32>(firstNodes + unitAt(start) * 4);
    for (let end = start + 1; node !== NO_NODE; end++) {
      const leaf = followByte(node, 0);
      if (leaf !== NO_NODE) addWords(load<i32>(trie + leaf * 8), start, end);
      node = end < length ? followUnit(node, unitAt(end)) : NO_NODE;
    }

    const unitClass = classAt(start);
    const flags = load<u8>(classFlags + unitClass);
    if (nextFree > freeBefore && (flags & ALWAYS_TRIED) === 0) continue;
    if (runEnd <= start) {
      runEnd = start + 1;
      while ((flags & GROUPED) !== 0 && runEnd < length && classAt(runEnd) === unitClass) runEnd++;
    }
    addWords(load<i32>(classWords + unitClass * 4), start, runEnd);
  }
}

/** Finds the best path through `length` units that follow a word of `tagBefore`, and returns its first word. */
function search(length: i32, tagBefore: i32): Candidate {
  for (let place = 0; place <= length; place++) endingAt[place] = 0;
  nextFree = candidates;
  const origin = append(0, tagBefore);
  origin.cost = 0;
  endAt(origin, 0);
  addCandidates(length);

  let next = NONE;
  for (let each = append(length, EDGE_TAG).previous; each !== origin; each = each.previous) {
    each.sibling = next;
    next = each;
  }
  return next;
}

/** kuromoji starts afresh after each 、 and 。. */
function endsClause(unit: i32): bool {
  return unit === 0x3001 || unit === 0x3002;
}

/**
 * Tokenizes the input, which is the `length` units from `offset` of a text of `total`, and returns how many tokens it has
 * written. They stop short of a window that the input does not hold, and the next call goes on from there.
 *
 * A clause longer than the window is cut between two words of the best path, well before the window's end, and the
 * search goes on from the last word kept. So a cut shows only inside an unknown word of thousands of characters.
 */
export function tokenize(offset: i32, length: i32, total: i32): i32 {
  if (offset === 0) lastTag = EDGE_TAG;
  let count = 0;
  for (let start = 0; start < length && (start + WINDOW < length || offset + length === total);) {
    windowStart = units + start * 2;
    let size = 1;
    while (size < WINDOW && start + size < length && !endsClause(unitAt(size - 1))) size++;
    const isWhole = start + size === length || endsClause(unitAt(size - 1));
    if (!isWhole && (unitAt(size - 1) & 0xfc00) === 0xd800 && (unitAt(size) & 0xfc00) === 0xdc00) size--;
    let taken = 0;
    for (let each = search(size, lastTag); each !== NONE; each = each.sibling) {
      // Each search must gain half a window, or time would not be linear.
      if (!isWhole && each.end > size - UNSETTLED && taken >= WINDOW / 2) break;
      taken = each.end;
      lastTag = load<u16>(wordTags + each.word * 2);
      store<i32>(tokenEnds + count * 4, offset + start + taken);
      store<i32>(tokenEntries + count * 4, each.word < knownWords ? each.word : UNKNOWN_ENTRY);
      store<u16>(tokenTags + count * 2, lastTag);
      store<i16>(tokenCosts + count++ * 2, load<i16>(wordCosts + each.word * 2));
    }
    if (isWhole) lastTag = EDGE_TAG;
    start += taken;
  }
  return count;
}
