// From the features of a sentence's words to their label scores.
import {
  FAN_OUT,
  HIDDEN,
  LONGEST_SENTENCE,
  MOST_WORD_TYPES,
  OUTSIDE,
  REACH,
  SCORE_LIMIT,
  SCORED,
  SLOTS,
  TOPIC_SLOT,
} from '../../src/tagger/dimensions';
import { potentials, set } from './chain';
import { exp } from './host';
import { types } from './sentence';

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
const zeros = heap.alloc(HIDDEN);
let bucketStarts: usize = 0;
let lowBits: usize = 0;
let vectors: usize = 0;
/** What a score of 1 is worth. */
let scale: f64 = 0;

/** `SCORED` of `i32` for each word, after as many for a word before the first. */
const scores = heap.alloc((LONGEST_SENTENCE + 2) * SCORED * 4 + BLOCK_BYTES);

/** There is room to read a block from its last byte on. */
export function reserve(bytes: i32): usize {
  return heap.alloc(bytes + BLOCK_BYTES);
}

/** Takes the addresses of a `KeyTable` of the features, and of their vectors, which have a signed byte for each unit. */
export function setFeatures(starts: usize, keys: usize, rows: usize): void {
  bucketStarts = starts;
  lowBits = keys;
  vectors = rows;
}

export function setScale(worth: f64): void {
  scale = worth;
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

/** The rank of a feature's key, or -1. The last eight keys of its bucket are compared at once. */
function rowOf(feature: i32): i32 {
  const bucket = bucketStarts + (feature >>> 16) * 4;
  const end = load<i32>(bucket, 4);
  let first = load<i32>(bucket);
  while (end - first > 8 && load<u16>(lowBits + first * 2) !== u16(feature)) first++;
  const row = first + ctz(i16x8.bitmask(i16x8.eq(v128.load(lowBits + first * 2), i16x8.splat(i16(feature)))));
  return select(row, -1, row < end);
}

function addBlock(sum: usize, vector: usize, block: i32): void {
  const at = sum + block * BLOCK_BYTES;
  v128.store(at, i16x8.add(v128.load(at), v128.load8x8_s(vector + block * (BLOCK_BYTES / 2))));
}

/** An unknown feature adds zeros. Without a branch, the processor can fetch the next vector while it waits for this one. */
function addVector(sum: usize, feature: i32): void {
  const row = rowOf(feature);
  const vector = select(vectors + row * HIDDEN, zeros, row >= 0);
  addBlock(sum, vector, 0);
  addBlock(sum, vector, 1);
  addBlock(sum, vector, 2);
  addBlock(sum, vector, 3);
}

export function clearType(type: i32): void {
  memory.fill(sumOf(type, 0), 0, SLOTS * SUM_BYTES);
}

export function addToType(type: i32, slot: i32, feature: i32): void {
  addVector(sumOf(type, slot), feature);
}

export function clearContext(count: i32): void {
  memory.fill(contextSums, 0, count * SUM_BYTES);
}

export function addToContext(place: i32, feature: i32): void {
  addVector(contextSums + place * SUM_BYTES, feature);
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

/** Adds what two hidden units give to four outputs. */
function weigh(total: v128, units: v128, row: usize, block: i32): v128 {
  return i32x4.add(total, i32x4.dot_i16x8_s(units, v128.load(row + block * BLOCK_BYTES)));
}

/** The scores of a word and of its two neighbours lie in a row, so one pass adds to all three. */
function addScores(place: i32): void {
  const target = scores + place * SCORED * 4;
  // The `SCORE_BLOCKS` are written out, which keeps them in registers.
  let a = v128.load(target), b = v128.load(target, 16), c = v128.load(target, 32); // prettier-ignore
  let d = v128.load(target, 48), e = v128.load(target, 64); // prettier-ignore
  for (let pair = 0; pair < HIDDEN / 2; pair++) {
    const units = v128.load32_splat(hidden + pair * 4);
    const row = weights + pair * SCORE_BLOCKS * BLOCK_BYTES;
    a = weigh(a, units, row, 0);
    b = weigh(b, units, row, 1);
    c = weigh(c, units, row, 2);
    d = weigh(d, units, row, 3);
    e = weigh(e, units, row, 4);
  }
  v128.store(target, a);
  v128.store(target, b, 16);
  v128.store(target, c, 32);
  v128.store(target, d, 48);
  v128.store(target, e, 64);
}

export function scoreSentence(count: i32): void {
  memory.fill(scores, 0, (count + 2) * SCORED * 4);
  findBaseline(count);
  for (let place = 0; place < count; place++) {
    findHidden(place);
    addScores(place);
  }
}

/** Whether any of a word's labels scores more than `least`. If so, its potentials are written to a row of the chain's. */
export function readPotentials(place: i32, least: f64, row: i32): bool {
  const own = scores + (place + 1) * SCORED * 4;
  let best = load<i32>(own);
  for (let label = 1; label < SCORED; label++) best = max(best, load<i32>(own + label * 4));
  if (f64(best) * scale <= least) return false;
  set(potentials, row, OUTSIDE, 1);
  for (let label = 0; label < SCORED; label++) {
    const score = f64(load<i32>(own + label * 4)) * scale;
    set(potentials, row, 1 + label, score < least ? 0 : exp(min(score, f64(SCORE_LIMIT))));
  }
  return true;
}
