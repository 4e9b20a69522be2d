import { NAME_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import { readArrays } from './tagger/array-file.js';

/** The files of assembly/, which hold the inner loops. `npm run assembly -w tools/ner` compiles them into data/. */
export const ASSEMBLIES = ['lattice', 'words', 'tagger'] as const;
export type Assembly = (typeof ASSEMBLIES)[number];

export function fileOf(name: Assembly): string {
  return `${name}-wasm.bin`;
}

/** An exported address in a module's memory. */
export interface Address {
  readonly value: number;
}

/** When the memory grows, the views that were taken of it are cut off. */
interface WithMemory {
  readonly memory: { readonly buffer: ArrayBuffer };
}

/** TypeScript declares it only along with all that a browser has. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: unknown };
};

/** What a module exports, with a memory of its own. `host` has the functions that it calls. */
export function instantiate<Exports>(name: Assembly, host: object = {}): Exports & WithMemory {
  const bytes = readArrays(fileOf(name))(Uint8Array);
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(bytes), { host }).exports as Exports & WithMemory;
  } catch (error) {
    throw SumikeshiError.of('limit-exceeded', NAME_FAULTS.noWebAssembly, String(error));
  }
}
