import { fold, SumikeshiError, type Range } from '@sumikeshi/text';
import { findDictionaryNames } from './dictionary-name.js';
import { locate, type Finding, type Hit, type ScanOptions } from './finding.js';
import { findKatakanaRuns } from './katakana-run.js';
import type { Passage, Piece } from './passages.js';
import { findPrivateTags } from './private-tag.js';
import { readHtml, readWithScripting } from './read-html.js';
import { applyRules } from './scan-text.js';

/** The first index below `length` that passes a test, for a test that only ever turns from false to true. */
function firstWhere(length: number, test: (index: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high;) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Maps offsets in a piece's text to the source. The two fold alike, which ties them across character references. */
function offsetsOf(piece: Piece, source: string): (offset: number) => number {
  const written = source.slice(piece.start, piece.end);
  if (written === piece.text) return (offset) => piece.start + offset;
  const [read, raw] = [fold(piece.text), fold(written)];
  if (read.text !== raw.text) return () => piece.start;
  return (offset) => {
    const index = firstWhere(read.text.length, (at) => read.sourceRange(at, at + 1).end > offset);
    return piece.start + raw.sourceRange(index, index + 1).start;
  };
}

function moveToSource(hits: readonly Hit[], pieces: readonly Piece[], source: string): Hit[] {
  let total = 0;
  const ends = pieces.map(({ text }) => (total += text.length));
  const maps: ReturnType<typeof offsetsOf>[] = [];
  return hits.map((hit) => {
    const index = firstWhere(ends.length - 1, (at) => ends[at]! > hit.offset);
    maps[index] ??= offsetsOf(pieces[index]!, source);
    return { ...hit, offset: maps[index](hit.offset - (ends[index - 1] ?? 0)) };
  });
}

function scanPassage({ kind, name, pieces }: Passage, source: string, options: ScanOptions): Hit[] {
  if (kind === 'comment' || kind === 'script' || kind === 'style') return [];
  let text = pieces.map((piece) => piece.text).join('');
  if (kind === 'text') return moveToSource(applyRules(text, options), pieces, source);
  if (name === 'style') text = text.replace(/"[^"]*"|'[^']*'|\/\*[^]*?(?:\*\/|$)/g, blankIfComment);
  // Names and private tags in markup are found in the raw source.
  return moveToSource(findKatakanaRuns(text, options), pieces, source);
}

function blankIfComment(css: string): string {
  return css.startsWith('/*') ? ' '.repeat(css.length) : css;
}

/** With scripts on, `<noscript>` ends at a different place, and what was chrome inside it can become text after it. */
function passagesWithScripting(source: string): Passage[] {
  if (!/<noscript/i.test(source)) return [];
  const insideNoscript = ({ start }: Range): boolean =>
    /<noscript[^<]*$/i.test(source.slice(Math.max(0, start - 200), start));
  return readWithScripting(source, true).passages.filter(({ pieces }) => !insideNoscript(pieces[0]!));
}

function findHits(source: string, options: ScanOptions): Hit[] {
  const { passages, isKeyword } = readHtml(source);
  return [
    ...findDictionaryNames(source, options, isKeyword),
    ...findPrivateTags(source),
    ...[...passages, ...passagesWithScripting(source)].flatMap((passage) => scanPassage(passage, source, options)),
  ];
}

/**
 * Scans a page twice: as a browser would read it, and as raw source, since a parser drops some of what it is given.
 * Comments, scripts and style sheets are exempt from the katakana rule only.
 */
export function scanHtml(html: string, options: ScanOptions = {}): Finding[] {
  const source = html.replace(/\r\n?/g, '\n');
  try {
    return locate(source, findHits(source, options));
  } catch (error) {
    if (!(error instanceof SumikeshiError) || error.code !== 'limit-exceeded') throw error;
    return locate(source, [{ rule: 'limit-exceeded', offset: 0, word: '', remedy: `Flatten it: ${error.message}.` }]);
  }
}
