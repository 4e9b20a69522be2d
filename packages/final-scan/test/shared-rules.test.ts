import { KATAKANA_CASES, PRIVATE_TAG_CASES } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { scanData, scanHtml, scanText } from '../src/index.js';

describe.each([
  ['text', (text) => scanText(text)],
  ['data', (text) => scanData({ note: text })],
  ['a page', (text) => scanHtml(`<p>${text}`)],
])('in %s', (_, scan) => {
  const rulesFor = (text) => [...new Set(scan(`前${text}`).map(({ rule }) => rule))];

  it.each([...PRIVATE_TAG_CASES.blocks.flat(), ...PRIVATE_TAG_CASES.unfinished])('the tag %j blocks', (tag) => {
    expect(rulesFor(tag)).toEqual(['private-tag']);
  });

  it.each(KATAKANA_CASES.long)('%j blocks', (run) => expect(rulesFor(run)).toEqual(['katakana-run']));

  it.each([...PRIVATE_TAG_CASES.notTags, ...KATAKANA_CASES.short])('%j passes', (text) => {
    expect(rulesFor(text)).toEqual([]);
  });
});
