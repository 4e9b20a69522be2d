import { SCAN_REMEDIES } from '@sumikeshi/messages';
import { firstWhere, fold, SumikeshiError, wordsOf, type Range } from '@sumikeshi/text';
import { findDictionaryNames } from './dictionary-name.js';
import { locate, type Finding, type Hit, type ScanOptions } from './finding.js';
import type { HtmlPart, Piece } from './html-parts.js';
import { findKatakanaRuns } from './katakana-run.js';
import { findLeftoverTags } from './private-tag.js';
import { readHtml, readWithScripting } from './read-html.js';
import { applyRules } from './scan-text.js';

const CSS_STRING_OR_COMMENT = /"[^"]*"|'[^']*'|\/\*[^]*?(?:\*\/|$)/g;
const CSS_ESCAPE = /\\([0-9a-f]{1,6}) ?/gi;
const MOST_FRAMES = 4;

/** Maps offsets in a piece's text to the source. The two fold alike, which ties them across character references. */
function offsetsOf(piece: Piece, source: string): (offset: number) => number {
  const written = source.slice(piece.start, piece.end);
  if (written === piece.text) return (offset) => piece.start + offset;
  const [read, raw] = [fold(piece.text), fold(written)];
  if (!raw.text.endsWith(read.text)) return () => piece.start;
  // The parser drops the first line end of a <pre>.
  const dropped = raw.text.length - read.text.length;
  return (offset) => {
    const index = dropped + firstWhere(read.text.length, (at) => read.sourceRange(at, at + 1).end > offset);
    return piece.start + raw.sourceRange(index, index + 1).start;
  };
}

function moveToSource(hits: readonly Hit[], pieces: readonly Piece[], source: string): Hit[] {
  if (hits.length === 0) return [];
  let total = 0;
  const ends = pieces.map(({ text }) => (total += text.length));
  const maps: ReturnType<typeof offsetsOf>[] = [];
  return hits.map((hit) => {
    const index = firstWhere(ends.length - 1, (at) => ends[at]! > hit.offset);
    maps[index] ??= offsetsOf(pieces[index]!, source);
    return { ...hit, offset: maps[index](hit.offset - (ends[index - 1] ?? 0)) };
  });
}

function blankIfComment(css: string): string {
  return css.startsWith('/*') ? ' '.repeat(css.length) : css;
}

/** A style sheet can show a name as `content: "\7530\4e2d"`. Such a finding is placed at the start of its string. */
function findNamesInCssEscapes(css: string, options: ScanOptions): Hit[] {
  if (!css.includes('\\')) return [];
  return [...css.matchAll(CSS_STRING_OR_COMMENT)].flatMap(({ 0: written, index }) => {
    const shown = written.replace(CSS_ESCAPE, '&#x$1;');
    if (shown === written) return [];
    return findDictionaryNames(shown, options).map((hit) => ({ ...hit, offset: index }));
  });
}

/** Names and private tags in anything but text are left to the scan of the raw source, unless it cannot read them. */
function scanPart({ kind, name }: HtmlPart, text: string, options: ScanOptions, frames: number): Hit[] {
  if (kind === 'text') return applyRules(text, options);
  if (kind === 'comment' || kind === 'script') return [];
  if (kind === 'style') return findNamesInCssEscapes(text, options);
  if (name === 'srcdoc') return findHits(text, options, frames + 1);
  if (name !== 'style') return findKatakanaRuns(text, options);
  const withoutComments = text.replace(CSS_STRING_OR_COMMENT, blankIfComment);
  return [...findKatakanaRuns(withoutComments, options), ...findNamesInCssEscapes(text, options)];
}

/** `frames` counts the `srcdoc` attributes that this source is inside. */
function findHits(source: string, options: ScanOptions, frames = 0): Hit[] {
  if (frames > MOST_FRAMES) throw SumikeshiError.of('limit-exceeded', SCAN_REMEDIES.framesTooDeep(MOST_FRAMES));
  const { passages, isKeyword } = readHtml(source);
  // With scripts on, <noscript> ends at a different place, and what was chrome inside it can become text after it.
  const withScripts = /<noscript/i.test(source) ? readWithScripting(source, true).passages : [];
  const inParts = passages.concat(withScripts).flatMap((part) => {
    const text = part.pieces.map((piece) => piece.text).join('');
    return moveToSource(scanPart(part, text, options, frames), part.pieces, source);
  });
  // A name that inline tags split is found in both readings, and in the source it starts at its tag.
  const read = inParts.filter(({ rule }) => rule === 'dictionary-name').map(({ offset }) => offset);
  read.sort((a, b) => a - b);
  const isRead = ({ start, end }: Range): boolean =>
    (read[firstWhere(read.length, (at) => read[at]! >= start)] ?? end) < end;
  const inSource = findDictionaryNames(source, options).filter(({ offset, word }) => {
    const range = { start: offset, end: offset + word.length };
    return !isRead(range) && !isKeyword(range);
  });
  return [...inSource, ...findLeftoverTags(source), ...inParts];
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
    return locate(source, [
      { rule: 'limit-exceeded', offset: 0, word: '', remedy: SCAN_REMEDIES.flatten(wordsOf(error).message) },
    ]);
  }
}
