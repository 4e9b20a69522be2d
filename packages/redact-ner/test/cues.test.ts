import { describe, expect, it } from 'vitest';
import { CUES } from '../src/cues/cues.js';
import { createSureNames } from '../src/evidence/sure-names.js';
import { loadNameFinder } from '../src/names/name-finder.js';
import { loadTokenizer } from '../src/tokenizer/tokenizer.js';

const { tokenizer } = await loadTokenizer({});
const sureIn = createSureNames({ tokenizer, finder: loadNameFinder() });
const namesIn = (text: string) => sureIn(text).map(({ name }) => name);

describe.each(CUES.map((cue) => [Object.keys(cue.examples.marks)[0], cue] as const))('the cue of %s', (_, cue) => {
  it.each(Object.entries(cue.examples.marks))('in %s makes %s sure', (text, name) => {
    expect([...cue.windowsIn(text)]).not.toEqual([]);
    expect(namesIn(text)).toContain(name);
  });

  it.each(cue.examples.ignores)('makes nothing sure in %s', (text) => expect(namesIn(text)).toEqual([]));
});
