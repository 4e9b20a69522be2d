import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PRIVATE_TAG_CASES } from '@sumikeshi/testing';
import { fold } from '@sumikeshi/text';
import { stripPrivate } from '../src/index.js';

const SPELLINGS = PRIVATE_TAG_CASES.blocks;

describe('stripPrivate', () => {
  it.each(SPELLINGS)('removes a block written as %j … %j', (open, close) => {
    expect(stripPrivate(`前${open}秘密\n${close}後`)).toBe('前後');
  });

  it.each([
    ['nested blocks whole', 'a<private>x<private>y</private>z</private>b', 'ab'],
    ['each of several blocks', 'a<private>x</private>b<private>y</private>c', 'abc'],
    ['an unclosed block to the end', 'a<private>x\n# 次\ny', 'a'],
    ['an outer block that is never closed', 'a<private>x<private>y</private>z', 'a'],
    ['everything before an orphan closing tag', 'a<private>x</private>z</private>b', 'b'],
    ['a block whose opening tag is cut short', 'a<private reason="x', 'a'],
    ['a block whose closing tag is cut short', 'a<private>x</private y', 'a'],
    ['what follows a self-closing tag', 'a<private/>x', 'a'],
    ['a block with a closing tag in its attribute', '<private note="</private>">x</private>b', 'b'],
    ['a block inside code', '```\n<private>x</private>\n```', '```\n\n```'],
    ['a tag that removal puts together', 'a<pri<private>x</private>vate>y', 'a'],
  ])('removes %s', (_, text, expected) => {
    expect(stripPrivate(text)).toBe(expected);
  });

  it.each(PRIVATE_TAG_CASES.unfinished)('takes the unfinished %j for a tag', (tag) => {
    expect(stripPrivate(`秘密${tag} 秘密`).match(/秘密/g)).toHaveLength(1);
  });

  it.each(PRIVATE_TAG_CASES.notTags)('leaves %j as it is', (text) => expect(stripPrivate(text)).toBe(text));

  it('gives up the whole text when tags keep forming', () => {
    const onion = `${'<pri'.repeat(50)}<private></private>${'vate></private>'.repeat(50)}`;
    expect(stripPrivate(onion)).not.toMatch(/<\/?private/);
  });

  it.each(['<private>', '</private ', '< ', '<private '])('copes with %j half a million times', (piece) => {
    expect(stripPrivate(`${piece.repeat(500_000)}<private>秘密`)).not.toContain('秘密');
  });

  it('keeps exactly the text outside well-formed blocks', () => {
    const spelling = fc.constantFrom(...SPELLINGS);
    const { block } = fc.letrec<{ block: string }>((tie) => ({
      block: fc
        .tuple(spelling, spelling, fc.oneof({ maxDepth: 4 }, fc.constant(''), tie('block')))
        .map(([[open], [, close], inner]) => `${open}秘密${inner}秘密${close}`),
    }));
    const visible = fc.string({ unit: fc.constantFrom('あ', 'ｶ', '🎉', '\n', ' ', 'x', '>', '&amp;') });
    fc.assert(
      fc.property(fc.array(fc.tuple(visible, block)), (parts) => {
        expect(stripPrivate(parts.flat().join(''))).toBe(parts.map(([text]) => text).join(''));
      }),
    );
  });

  it('leaves no tag in any jumble of tag pieces, and a second pass changes nothing', () => {
    const pieces = fc.constantFrom(...SPELLINGS.flat(), '<', '</', 'pri', 'vate', '>', '&l', 't;', '%3', 'C', ' ');
    const unit = fc.oneof({ arbitrary: pieces, weight: 9 }, fc.string({ unit: 'binary', maxLength: 2 }));
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 20 }), (text) => {
        const stripped = stripPrivate(text);
        expect(fold(stripped).text).not.toMatch(/<(?:\/\s*)?private(?![^\s/>])|<\s+(?:\/\s*)?private\s*>/i);
        expect(stripPrivate(stripped)).toBe(stripped);
      }),
      { numRuns: 3000 },
    );
  });
});
