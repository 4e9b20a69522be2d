import { instantiate, type Address } from '../web-assembly.js';
import { FAN_OUT } from './dimensions.js';
import type { Model } from './model.js';
import { summaryOf } from './word-features.js';

/** The output weights are rounded to integers of up to this size. */
const LARGEST_WEIGHT = 511;

/** What assembly/tagger.ts exports. Its files describe each. */
interface Exports {
  readonly types: Address;
  readonly lengths: Address;
  readonly fields: Address;
  readonly spaced: Address;
  defineType(type: number, ...facts: number[]): void;
  startRecording(): void;
  describeContext(count: number): void;

  reserve(bytes: number): number;
  setFeatures(bucketStarts: number, lowBits: number, vectors: number): void;
  setScale(worth: number): void;
  setBias(unit: number, bias: number): void;
  setWeight(unit: number, output: number, weight: number): void;
  clearType(type: number): void;
  addToType(type: number, slot: number, feature: number): void;
  clearContext(count: number): void;
  addToContext(place: number, feature: number): void;
  scoreSentence(count: number): void;
  readPotentials(place: number, least: number, row: number): number;

  readonly potentials: Address;
  readonly transitions: Address;
  readonly forward: Address;
  readonly backward: Address;
  readonly scales: Address;
  runChain(count: number): void;

  readonly found: Address;
  findNames(count: number, threshold: number): number;
}

/** What the module asks while it describes a sentence. */
export interface Host {
  entryOfHash(hash: number): number;
  /** Whether the katakana words from one place to another are together a common word or a compound of them. */
  isCommonRun(first: number, last: number): boolean;
  /** Takes each feature of the context, after `startRecording`. */
  record(place: number, feature: number, group: number): void;
}

export type TaggerModule = ReturnType<typeof instantiate<Exports>>;

function unasked(): never {
  throw new Error('The tagger was made without this function of its host.');
}

/** The network and the chain need no host. */
export function instantiateTagger(host: Partial<Host> = {}): TaggerModule {
  const { entryOfHash = unasked, isCommonRun = unasked, record = unasked } = host;
  return instantiate<Exports>('tagger', { entryOfHash, isCommonRun, record, summaryOf, exp: Math.exp });
}

/** The module's memory grows, so views of it must be taken afterwards. */
export function loadModel(module: TaggerModule, { features, vectors, hiddenBias, output, transitions }: Model): void {
  const copy = ({ buffer, byteOffset, byteLength }: ArrayBufferView): number => {
    const address = module.reserve(byteLength);
    new Uint8Array(module.memory.buffer, address).set(new Uint8Array(buffer, byteOffset, byteLength));
    return address;
  };
  module.setFeatures(copy(features.bucketStarts), copy(features.lowBits), copy(vectors));
  const scale = Math.max(...output.map(Math.abs)) / LARGEST_WEIGHT;
  module.setScale(scale);
  hiddenBias.forEach((bias, unit) => module.setBias(unit, bias));
  output.forEach((weight, at) => module.setWeight(Math.floor(at / FAN_OUT), at % FAN_OUT, Math.round(weight / scale)));
  new Float64Array(module.memory.buffer, module.transitions.value).set(Array.from(transitions, Math.exp));
}
