// The tagger's arithmetic, in AssemblyScript: TypeScript's syntax, compiled to WebAssembly with SIMD. A `usize` is an
// address in the module's memory.
import {
  FAN_OUT,
  HIDDEN,
  LONGEST_SENTENCE,
  MOST_WORD_TYPES,
  REACH,
  SCORED,
  SLOTS,
  TOPIC_SLOT,
} from '../src/tagger/dimensions';

/** A sum of vectors has 16 bits for each unit. */
const SUM_BYTES = HIDDEN * 2;
/** What one instruction takes: eight units of a sum, or four scores. */
const BLOCK_BYTES = 16;
const SCORE_BLOCKS = (FAN_OUT + 3) / 4;
/** The topic vectors of more words could overflow a sum. */
const MOST_TOPIC_WORDS = 128;

/** For each word type and slot, the sum of its features' vectors. Most of the work is thus done once a type. */
const typeSums = heap.alloc(MOST_WORD_TYPES * SLOTS * SUM_BYTES);
/** For each word of the sentence, the sum of the features that depend on its neighbours. */
const contextSums = heap.alloc(LONGEST_SENTENCE * SUM_BYTES);
/** For each two hidden units, their weights side by side for each output. */
const weights = heap.alloc((HIDDEN / 2) * SCORE_BLOCKS * BLOCK_BYTES);
const biases = new StaticArray<f64>(HIDDEN);
const baseline = heap.alloc(SUM_BYTES);
const hidden = heap.alloc(SUM_BYTES);
let vectors: usize = 0;

/** The input: each word's type as an `i32`, with `REACH` edges on both sides of the sentence. */
export const types = heap.alloc((LONGEST_SENTENCE + 2 * REACH) * 4);
/** The output: `SCORED` of `i32` for each word, after as many for a word before the first. */
export const scores = heap.alloc((LONGEST_SENTENCE + 2) * SCORED * 4 + BLOCK_BYTES);

/** Gives the address at which to write the features' vectors, a signed byte for each unit. */
export function reserveVectors(bytes: i32): usize {
  return (vectors = heap.alloc(bytes));
}

export function setBias(unit: i32, bias: f64): void {
  biases[unit] = bias;
}

export function setWeight(unit: i32, output: i32, weight: i32): void {
  store<i16>(weights + (unit / 2) * SCORE_BLOCKS * BLOCK_BYTES + output * 4 + (unit % 2) * 2, weight);
}

function sumOf(type: i32, slot: i32): usize {
  return typeSums + (type * SLOTS + slot) * SUM_BYTES;
}

/** The sum that the word at an index of `types` has for a slot. */
function sumAt(index: i32, slot: i32): usize {
  return sumOf(load<i32>(types + index * 4), slot);
}

function addVector(sum: usize, row: i32): void {
  for (let at = 0; at < SUM_BYTES; at += BLOCK_BYTES) {
    v128.store(sum + at, i16x8.add(v128.load(sum + at), v128.load8x8_s(vectors + row * HIDDEN + at / 2)));
  }
}

export function clearType(type: i32): void {
  memory.fill(sumOf(type, 0), 0, SLOTS * SUM_BYTES);
}

export function addToType(type: i32, slot: i32, row: i32): void {
  addVector(sumOf(type, slot), row);
}

export function clearContext(count: i32): void {
  memory.fill(contextSums, 0, count * SUM_BYTES);
}

export function addToContext(place: i32, row: i32): void {
  addVector(contextSums + place * SUM_BYTES, row);
}

/** What every word of the sentence starts from: the bias, and the mean of the words' topic vectors. */
function findBaseline(count: i32): void {
  const sampled = min(count, MOST_TOPIC_WORDS);
  for (let at = 0; at < SUM_BYTES; at += BLOCK_BYTES) {
    let total = i16x8.splat(0);
    for (let place = 0; place < sampled; place++) {
      total = i16x8.add(total, v128.load(sumAt(REACH + place, TOPIC_SLOT) + at));
    }
    v128.store(baseline + at, total);
  }
  const share = 1 / f64(sampled);
  for (let unit = 0; unit < HIDDEN; unit++) {
    const total = f64(load<i16>(baseline + unit * 2));
    store<i16>(baseline + unit * 2, i32(Math.floor(total * share + biases[unit] + 0.5)));
  }
}

function findHidden(place: i32): void {
  for (let at = 0; at < SUM_BYTES; at += BLOCK_BYTES) {
    let total = i16x8.add(v128.load(baseline + at), v128.load(contextSums + place * SUM_BYTES + at));
    for (let slot = 0; slot < TOPIC_SLOT; slot++) total = i16x8.add(total, v128.load(sumAt(place + slot, slot) + at));
    v128.store(hidden + at, i16x8.max_s(total, i16x8.splat(0)));
  }
}

/** The scores of a word and of its two neighbours lie in a row, so one pass adds to all three. */
function addScores(place: i32): void {
  for (let block = 0; block < SCORE_BLOCKS; block++) {
    const target = scores + place * SCORED * 4 + block * BLOCK_BYTES;
    let total = v128.load(target);
    for (let pair = 0; pair < HIDDEN / 2; pair++) {
      const row = v128.load(weights + (pair * SCORE_BLOCKS + block) * BLOCK_BYTES);
      total = i32x4.add(total, i32x4.dot_i16x8_s(v128.load32_splat(hidden + pair * 4), row));
    }
    v128.store(target, total);
  }
}

export function scoreSentence(count: i32): void {
  memory.fill(scores, 0, (count + 2) * SCORED * 4);
  findBaseline(count);
  for (let place = 0; place < count; place++) {
    findHidden(place);
    addScores(place);
  }
}
