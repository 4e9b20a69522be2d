import { packArrays, type ArrayReader } from './array-file.js';
import { KeyTable } from './key-table.js';

export const MODEL_FILE = 'tagger.bin';
/** In the order of their labels. */
export const NAME_TYPES = ['person', 'org', 'place'] as const;

/** The weights that are not a feature's. */
export interface DenseWeights {
  /** `HIDDEN` numbers. */
  readonly hiddenBias: Float32Array;
  /** `FAN_OUT` numbers for each hidden unit. */
  readonly output: Float32Array;
  /** `LABELS` by `LABELS` scores. They also serve as each label's bias. */
  readonly transitions: Float32Array;
}

/** The trained tagger. The dense weights are scaled to take the vectors' integers as they are. */
export interface Model extends DenseWeights {
  readonly features: KeyTable;
  /** `HIDDEN` numbers for each feature, in the order of their keys. */
  readonly vectors: Int8Array;
}

export function packModel({ features, vectors, hiddenBias, output, transitions }: Model): Buffer {
  return packArrays([features.bucketStarts, features.lowBits, vectors, hiddenBias, output, transitions]);
}

export function unpackModel(read: ArrayReader): Model {
  return {
    features: new KeyTable(read(Uint32Array), read(Uint16Array)),
    vectors: read(Int8Array),
    hiddenBias: read(Float32Array),
    output: read(Float32Array),
    transitions: read(Float32Array),
  };
}
