// The forward-backward algorithm of a linear-chain CRF. The arrays are of `f64`, and most have `LABELS` for each word.
import { LABELS, LONGEST_SENTENCE } from '../../src/tagger/dimensions';

const ROW_BYTES = LABELS * 8;

/** The input: the exponential of each label's score. */
export const potentials = heap.alloc(LONGEST_SENTENCE * ROW_BYTES);
/** A row for each label, with the exponential of the score of each step from it. A sentence starts from `OUTSIDE`. */
export const transitions = heap.alloc(LABELS * ROW_BYTES);
export const forward = heap.alloc(LONGEST_SENTENCE * ROW_BYTES);
/** Scaled so that `forward * backward` is a label's probability. */
export const backward = heap.alloc(LONGEST_SENTENCE * ROW_BYTES);
/** What each word's forward values were multiplied by, to sum to 1. */
export const scales = heap.alloc(LONGEST_SENTENCE * 8);

function get(array: usize, row: i32, label: i32): f64 {
  return load<f64>(array + row * ROW_BYTES + label * 8);
}

export function set(array: usize, row: i32, label: i32, value: f64): void {
  store<f64>(array + row * ROW_BYTES + label * 8, value);
}

function stepForward(place: i32): void {
  let total: f64 = 0;
  for (let to = 0; to < LABELS; to++) {
    const potential = get(potentials, place, to);
    let sum = place === 0 ? get(transitions, 0, to) : 0;
    if (place > 0 && potential !== 0) {
      for (let from = 0; from < LABELS; from++) sum += get(forward, place - 1, from) * get(transitions, from, to);
    }
    set(forward, place, to, sum * potential);
    total += sum * potential;
  }
  const scale = 1 / total;
  store<f64>(scales + place * 8, scale);
  for (let label = 0; label < LABELS; label++) set(forward, place, label, get(forward, place, label) * scale);
}

function stepBackward(place: i32): void {
  for (let from = 0; from < LABELS; from++) set(backward, place, from, 0);
  for (let to = 0; to < LABELS; to++) {
    const potential = get(potentials, place + 1, to);
    if (potential === 0) continue;
    const onward = get(backward, place + 1, to);
    for (let from = 0; from < LABELS; from++)
      set(backward, place, from, get(backward, place, from) + get(transitions, from, to) * potential * onward);
  }
  const scale = load<f64>(scales + (place + 1) * 8);
  for (let from = 0; from < LABELS; from++) set(backward, place, from, get(backward, place, from) * scale);
}

export function runChain(count: i32): void {
  for (let place = 0; place < count; place++) stepForward(place);
  for (let label = 0; label < LABELS; label++) set(backward, count - 1, label, 1);
  for (let place = count - 2; place >= 0; place--) stepBackward(place);
}

export function probability(place: i32, label: i32): f64 {
  return get(forward, place, label) * get(backward, place, label);
}
