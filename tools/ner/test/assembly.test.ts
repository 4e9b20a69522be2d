import { expect, it } from 'vitest';
import { readDataFile } from '../../../packages/redact-ner/src/data-file.js';
import { ASSEMBLIES, fileOf } from '../../../packages/redact-ner/src/web-assembly.js';
import { assemble } from '../src/assembly/assemble.js';

it.each(ASSEMBLIES)('ships the WebAssembly that assembly/%s.ts compiles to', (name) => {
  expect(assemble(name).equals(readDataFile(fileOf(name))), 'run `npm run assembly -w tools/ner`').toBe(true);
});
