// Runs alone: it looks at what the process has loaded.
import { createRequire } from 'node:module';
import { docx } from '@sumikeshi/testing';
import { expect, it } from 'vitest';
import { readOffice } from '../src/index.js';

const loaded = () =>
  Object.keys(createRequire(import.meta.url).cache).flatMap(
    (path) => /node_modules.(saxes|numfmt|unpdf)/.exec(path)?.[1] ?? [],
  );

it('loads a library only when a file needs it', () => {
  expect(loaded()).toEqual([]);
  readOffice(docx(['本文']), 'a.docx');
  expect(loaded()).toEqual(['saxes']);
});
