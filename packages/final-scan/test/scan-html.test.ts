import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readHtml, scanHtml } from '../src/index.js';
import { listing, placesOf } from './name-finder.js';

const KUROGANE = listing('黒金');
const rulesIn = (html: string, options = KUROGANE) => scanHtml(html, options).map(({ rule }) => rule);

/** Each page has two halves of a word, as A and B. */
function fill(page: string, [first, second]: readonly [string, string]): string {
  return page.replace('A', first).replace('B', second);
}
const NAME = ['黒', '金'] as const;
const RUN = ['クロガ', 'ネヤ'] as const;

describe('what a browser shows', () => {
  it.each([
    '<p>A<b><i>B</i></b>',
    '<p>A<!-- note -->B',
    '<p>A<wbr><my-tag>B</my-tag>',
    '<p>A<script>x()</script><style>p{}</style>B',
    '<p>A<span hidden>x</span>B',
    '<div>A<div style="display: none">x</div>B</div>',
    '<p>A<template>x</template>B',
    '<ruby>A<rp>(</rp><rt>x</rt><rp>)</rp>B<rt>y</rt></ruby>',
    '<ruby>x<rt>A</rt>y<rt>B</rt></ruby>',
    '<template><p>A<b>B</b></template>',
    '<body><noscript>A<b>B</b></noscript>',
    '<body><noscript><!-- </noscript>A<b>B</b> -->',
    '<svg><text>A<tspan>B</tspan></text></svg>',
    '<svg><style><p>A<b>B</b>',
    '<math><style>A<mi>B</mi></style></math>',
    '<table>A<tr><td>x</td></tr>B</table>',
    '<b>x<p>A</b>B',
    '<iframe srcdoc="<p>A<b>B</b>"></iframe>',
    '<iframe srcdoc="A&lt;!-- x --&gt;B"></iframe>',
    '<title>AB</title>',
    '<textarea><!-- AB --></textarea>',
    '<p>/* AB */',
    '<img alt="AB">',
    '<a title="x" title="AB">',
    '<body><body title="AB">',
    '<p style="content: \'/* AB */\'">',
    '<p>x</p title="AB">',
  ])('is read as one word in %s', (page) => {
    expect(rulesIn(fill(page, NAME))).toEqual(['dictionary-name']);
    expect(rulesIn(fill(page, RUN))).toEqual(['katakana-run']);
  });

  it.each([
    '<p>A<p>B',
    'A<br>B',
    '<ul><li>A<li>B</ul>',
    '<table><tr><td>A<td>B</table>',
    '<tr><td>A</td><td>B</td></tr>',
    '<select><option>A<option>B</select>',
    '<svg><text>A</text><text>B</text></svg>',
    '<ruby>A<rt>B</rt></ruby>',
    '<img alt="A" title="B">',
  ])('is read as two words in %s', (page) => {
    expect(rulesIn(fill(page, NAME))).toEqual([]);
    expect(rulesIn(fill(page, RUN))).toEqual([]);
  });

  it.each(['<style>p::after{content:"\\9ed2\\91d1 "}</style>', '<p style="content:\'\\009ed2 金\'">'])(
    'includes a name in CSS escapes: %s',
    (page) => expect(rulesIn(page)).toEqual(['dictionary-name']),
  );
});

describe('a reference with hundreds of digits', () => {
  it('is read as a browser reads it', () => {
    expect(rulesIn(`<p>&#${'9'.repeat(400)}; &#${'0'.repeat(400)}40658;金`)).toEqual(['dictionary-name']);
  });
});

describe('template chrome', () => {
  it.each([
    '<!-- AB -->',
    '<style>/* AB */</style>',
    '<script>// AB</script>',
    '<p style="/* AB */">',
    `<body><noscript title="${'x'.repeat(300)}"><!-- AB --></noscript>`,
    '<iframe srcdoc="<!-- AB -->"></iframe>',
  ])('may hold katakana, but no name or private tag (%#)', (page) => {
    expect(rulesIn(fill(page, RUN))).toEqual([]);
    expect(rulesIn(fill(page, NAME))).toEqual(['dictionary-name']);
    expect(rulesIn(fill(page, ['<pri', 'vate>']))).toEqual(['private-tag']);
  });
});

describe('a client named like a keyword', () => {
  const names = ['LINE', 'Meta', 'BASE', 'Apple', 'Orange', 'au'];
  const page = `<!DOCTYPE html><html lang="en-AU"><head><meta charset="utf-8"><base href="/">
    <meta name="author" content="x"><meta name="apple-mobile-web-app-capable" content="yes">
    <link rel="apple-touch-icon" href="data:image/png;base64,iVBORw0KGgo=">
    <style>p { font-family: -apple-system; line-height: 1.5; margin: 0 auto; color: orange; cursor: default;
      vertical-align: baseline; display: inline-block; background: linear-gradient(orange, red) }</style>
    <body><p style="text-decoration: underline" dir="auto"><input autocomplete="off" autofocus><audio preload="auto"></audio>
    <svg xmlns="http://www.w3.org/2000/svg"><line stroke="orange"/><stop stop-color="orange"/>
    <text dominant-baseline="auto">x</text></svg>`;

  it('does not block an ordinary page', () => {
    expect(scanHtml(page, listing(...names)).map((finding) => `${finding.line} ${finding.reveal()}`)).toEqual([]);
  });

  it.each([
    '<p>@</p>',
    '<!-- @ -->',
    '<p class="@">',
    '<p data-@>',
    '<a href="https://www.w3.org/@">',
    '<meta name="author" content="@">',
    '<a href="#" href="@">',
    '<script>x = "@"</script>',
    '<style>.@ {}</style>',
    '<style>/* @ */</style>',
    '<style>p { content: "@" }</style>',
    '<style>p { --@: 0 }</style>',
    '<style>p { background: url(@.png) }</style>',
  ])('still blocks in %s', (place) => {
    for (const name of names) {
      expect(rulesIn(place.replace('@', name.toLowerCase()), listing(name)), name).toEqual(['dictionary-name']);
    }
  });
});

describe('a finding', () => {
  it.each([
    ['<p>a\r\n b &amp; クロガネヤ', 'katakana-run 2:10'],
    ['\n &#12463;ロガネヤ', 'katakana-run 2:2'],
    ['<p>a &#40658;金', 'dictionary-name 1:6'],
    ['<pre>\n\nab黒<b>金</b>', 'dictionary-name 3:3'],
    ['<img\n  alt = "&lt; クロガネヤ">', 'katakana-run 2:15'],
    ['<table>x<tr><td></td></tr>\nクロガネヤ</table>', 'katakana-run 2:1'],
    ['<p>&lt;<b>private</b>&gt;', 'private-tag 1:4'],
  ])('in %j is placed in the source', (page, place) => {
    expect(placesOf(scanHtml(page, KUROGANE))).toEqual([place]);
  });
});

describe('a deep page', () => {
  const distinct = (count: number) => Array.from({ length: count }, (_, at) => `<b id=${at}>`).join('');

  it.each(['<div>', '<span>', '<b>', '<template>', '<table><tr><td>', '<svg>'])('is read to the bottom: %s', (tags) => {
    expect(rulesIn(`${tags.repeat(3000)}クロガネヤ`)).toEqual(['katakana-run']);
  });

  it.each([
    ['past the limit', '<span>'.repeat(20_001)],
    ['so that every paragraph reopens it', `<p>${distinct(1000)}${'<p>x'.repeat(1000)}`],
    ['so that every end tag searches it', distinct(15_000) + '</i><a></a>'.repeat(30_000)],
    [
      'in frames',
      [1, 2, 3, 4, 5].reduce(
        (inner) => `<iframe srcdoc="${inner.replace(/[&"]/g, (sign) => `&#${sign.charCodeAt(0)};`)}">`,
        'x',
      ),
    ],
  ])('is blocked when it is nested %s', (_, page) => {
    expect(rulesIn(page)).toEqual(['limit-exceeded']);
  });

  it('says why the limit on nesting is lower for a page with many tags', () => {
    expect(scanHtml('<b>'.repeat(100_000))[0].remedy).toContain('5000 elements for a page of 100000 tags (20000 for a');
  });
});

describe('any tag soup', () => {
  const names = 'p b a table tr td select option template noscript svg math title textarea body frameset ruby rt pre';
  const tags = names.split(' ').flatMap((name) => [`<${name}>`, `</${name}>`, `<${name} a=b c="d" c='e' f>`]);
  const unit = fc.constantFrom(
    ...tags,
    ...'<>&"= x\n\0🎉',
    '\r\n',
    '<!--',
    '-->',
    '&amp;',
    '<br>',
    '</br>',
    '<![CDATA[',
    '<a b=',
  );
  const soup = fc.string({ unit, maxLength: 12 });

  it('has a name or a run found wherever it stands, unless the run is in a comment', () => {
    const property = fc.property(soup, soup, (before, after) => {
      expect(rulesIn(`${before}黒金${after}`)).toContain('dictionary-name');
      if (!/<[!/]/.test(before.replace(/<\/\w+>/g, '')))
        expect(rulesIn(`${before}クロガネヤ${after}`)).toContain('katakana-run');
    });
    fc.assert(property, { numRuns: 2000 });
  });

  it('is covered whole by its passages', () => {
    const property = fc.property(soup, (page) => {
      const covered = new Uint8Array(page.length);
      for (const { start, end } of readHtml(page).passages.flatMap(({ pieces }) => pieces)) {
        expect(0 <= start && start <= end && end <= page.length).toBe(true);
        covered.fill(1, start, end);
      }
      expect(covered).not.toContain(0);
    });
    fc.assert(property, { numRuns: 2000 });
  });
});
