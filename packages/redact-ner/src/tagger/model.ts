import { packArrays, type ArrayReader } from './array-file.js';
import { KeyTable } from './key-table.js';
import type { DenseWeights } from './network.js';

export const MODEL_FILE = 'tagger.bin';

/** The trained tagger. The dense weights are scaled to take the vectors' integers as they are. */
export interface Model extends DenseWeights {
  readonly features: KeyTable;
  /** `HIDDEN` numbers for each feature, in the order of their keys. See vector-sums.ts for the bytes. */
  readonly vectors: Uint8Array;
}

export function packModel({ features, vectors, hiddenBias, output, transitions }: Model): Buffer {
  return packArrays([features.bucketStarts, features.lowBits, vectors, hiddenBias, output, transitions]);
}

export function unpackModel(read: ArrayReader): Model {
  return {
    features: new KeyTable(read(Uint32Array), read(Uint16Array)),
    vectors: read(Uint8Array),
    hiddenBias: read(Float32Array),
    output: read(Float32Array),
    transitions: read(Float32Array),
  };
}
