import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  FAN_OUT,
  HIDDEN,
  LABELS,
  LONGEST_SENTENCE,
  REACH,
  SCORED,
  SLOTS,
  TOPIC_SLOT,
} from '../src/tagger/dimensions.js';
import { KeyTable } from '../src/tagger/key-table.js';
import { NAME_TYPES } from '../src/tagger/model.js';
import { instantiateTagger, loadModel } from '../src/tagger/module.js';

/** They share one bucket of the key table, and are more than are compared at once. */
const FEATURES = 20;
const exactly = (length: number) => ({ minLength: length, maxLength: length });
const SCALE = 2 ** -18;
const [model] = fc.sample(
  fc.record({
    features: fc.constant(KeyTable.of(Array(FEATURES).keys())),
    vectors: fc.int8Array({ ...exactly(FEATURES * HIDDEN), min: -127 }),
    hiddenBias: fc.int8Array(exactly(HIDDEN)).map((all) => Float32Array.from(all, (each) => each / 4)),
    output: fc
      .int16Array({ ...exactly(HIDDEN * FAN_OUT), min: -511, max: 511 })
      .map((all) => Float32Array.from(all.with(0, 511), (each) => each * SCALE)),
    transitions: fc.constant(new Float32Array()),
  }),
);
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const range = (length: number) => [...Array(length).keys()];

/** The network written out plainly. A type's one feature in each slot, and a word's own, follow from their numbers. */
function scoresOf(types: number[], count: number) {
  const unitOf = (feature: number, unit: number) => model.vectors[(feature % FEATURES) * HIDDEN + unit];
  const sampled = range(Math.min(count, 128));
  const hidden = range(count).map((place) =>
    range(HIDDEN).map((unit) => {
      const topic = sum(sampled.map((each) => unitOf(types[REACH + each] + TOPIC_SLOT, unit))) * (1 / sampled.length);
      const window = sum(range(TOPIC_SLOT).map((slot) => unitOf(types[place + slot] + slot, unit)));
      return Math.max(0, Math.round(topic + model.hiddenBias[unit]) + window + unitOf(place, unit));
    }),
  );
  const given = (place: number, output: number) =>
    sum((hidden[place] ?? []).map((activity, unit) => activity * model.output[unit * FAN_OUT + output]));
  return range(count).map((place) =>
    range(SCORED).map((label) => sum(range(3).map((part) => given(place + 1 - part, part * SCORED + label)))),
  );
}

it('scores two labels for each type of name', () => {
  expect(SCORED).toBe(2 * NAME_TYPES.length);
});

it('gives the scores of plain arithmetic, whatever sentence came before', () => {
  const network = instantiateTagger();
  loadModel(network, model);
  const { buffer } = network.memory;
  const sentences = fc
    .oneof(fc.integer({ min: 1, max: 9 }), fc.constant(LONGEST_SENTENCE))
    .chain((count) => fc.array(fc.nat(65_535), exactly(count + 2 * REACH)));
  fc.assert(
    fc.property(sentences, (types) => {
      const count = types.length - 2 * REACH;
      network.clearContext(count);
      for (const type of types) {
        network.clearType(type);
        for (const slot of range(SLOTS)) network.addToType(type, slot, (type + slot) % FEATURES);
      }
      for (const place of range(count)) network.addToContext(place, place % FEATURES);
      network.addToContext(0, FEATURES);
      new Int32Array(buffer, network.types.value).set(types);
      network.scoreSentence(count);
      const potentials = new Float64Array(buffer, network.potentials.value, count * LABELS);
      for (const place of range(count)) network.readPotentials(place, -Infinity, place);
      expect([...potentials]).toEqual(scoresOf(types, count).flatMap((scores) => [1, ...scores.map(Math.exp)]));
    }),
    { numRuns: 12 },
  );
});
