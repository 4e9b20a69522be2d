import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The path of a file in data/. This module lies directly in src/, so the same relative URL holds in the bundle. */
export function dataFilePath(name: string): string {
  return fileURLToPath(new URL(name, new URL('../data/', import.meta.url)));
}

/** The bytes of a file in data/. */
export function readDataFile(name: string): Buffer {
  return readFileSync(dataFilePath(name));
}
