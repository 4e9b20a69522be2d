import { KeyTable } from '../../../../packages/redact-ner/src/tagger/key-table.js';
import type { Model } from '../../../../packages/redact-ner/src/tagger/model.js';
import { HIDDEN } from '../../../../packages/redact-ner/src/tagger/dimensions.js';
import type { Random } from '../random.js';
import { GROUP_BITS, type EncodedSentence } from './encoder.js';
import { Learner, NO_ROW } from './learner.js';
import { SETTINGS } from './settings.js';

/** Sentences of one kind, and the share of them that an epoch sees. */
export interface TrainingSet {
  readonly sentences: readonly EncodedSentence[];
  readonly share: number;
}

const LARGEST_BYTE = 127;

function countSightings(sets: readonly TrainingSet[], featureCount: number): Float32Array {
  const sightings = new Float32Array(featureCount);
  for (const { words, context } of sets.flatMap(({ sentences }) => sentences)) {
    for (const slots of words)
      for (const features of slots) for (const feature of features) sightings[feature >> GROUP_BITS]!++;
    for (let index = 1; index < context.length; index += 2) sightings[context[index]! >> GROUP_BITS]!++;
  }
  return sightings;
}

/** Keeps the vectors that matter most, as bytes. */
function shrink({ vectors, dense }: Learner, hashes: readonly number[]): Model {
  const vectorOf = (row: number): Float32Array => vectors.subarray(row * HIDDEN, (row + 1) * HIDDEN);
  const lengths = hashes.map((_, row) => Math.hypot(...vectorOf(row)));
  const kept = [...hashes.keys()].sort((a, b) => lengths[b]! - lengths[a]!).slice(0, SETTINGS.keptFeatures);
  const unit = vectors.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0) / LARGEST_BYTE;
  const features = KeyTable.of(kept.map((row) => hashes[row]!));
  const bytes = new Int8Array(kept.length * HIDDEN);
  for (const row of kept) {
    const first = features.indexOf(hashes[row]!) * HIDDEN;
    vectorOf(row).forEach((value, index) => (bytes[first + index] = Math.round(value / unit)));
  }
  // Every feature is present at run time, so each counts for less than it did under dropout.
  const scale = unit * (1 - SETTINGS.featureDropout);
  return {
    features,
    vectors: bytes,
    hiddenBias: dense.hiddenBias.map((bias) => bias / scale),
    output: dense.output.map((weight) => weight * scale * (1 - SETTINGS.hiddenDropout)),
    transitions: dense.transitions,
  };
}

/** `ids` is the encoder's numbering of the features. */
export function trainModel(
  sets: readonly TrainingSet[],
  ids: ReadonlyMap<number, number>,
  random: Random,
  report: (line: string) => void,
): Model {
  const sightings = countSightings(sets, ids.size);
  const rows = new Int32Array(ids.size).fill(NO_ROW);
  const hashes: number[] = [];
  for (const [hash, id] of ids) if (sightings[id]! >= SETTINGS.fewestSightings) rows[id] = hashes.push(hash) - 1;
  report(`${hashes.length} features`);

  const learner = new Learner(rows, hashes.length, random);
  for (let epoch = 0; epoch < SETTINGS.epochs; epoch++) {
    const chosen = random.shuffle(sets.flatMap(({ sentences, share }) => sentences.filter(() => random.chance(share))));
    let loss = 0;
    chosen.forEach((sentence, index) => {
      const progress = (epoch + index / chosen.length) / SETTINGS.epochs;
      loss += learner.learn(sentence, Math.min(1, 2 * (1 - progress)));
    });
    report(`epoch ${epoch + 1}: loss ${(loss / chosen.length).toFixed(3)} on ${chosen.length} sentences`);
  }
  return shrink(learner, hashes);
}
