import { expect, it } from 'vitest';
import { readDataFile } from '../../../packages/redact-ner/src/data-file.js';
import { NETWORK_FILE } from '../../../packages/redact-ner/src/tagger/network.js';
import { assembleNetwork } from '../src/network/assemble.js';

it('ships the WebAssembly that its source compiles to', () => {
  expect(assembleNetwork().equals(readDataFile(NETWORK_FILE)), 'run `npm run network -w tools/ner`').toBe(true);
});
