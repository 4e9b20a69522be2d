// Rendering takes the signs out of `佐**藤**さん`, so the detectors read each line that has markup a second time without it.
import type { Verdict } from '@sumikeshi/redact-ner';
import { fold, mergeSpans, withoutMarkup, type Folded, type Range, type Span } from '@sumikeshi/text';
import type { Layer2, Origin } from '../layers/layer2.js';
import { sparePrivateTags } from '../layers/span-edges.js';

interface RenderedLine {
  /** Which text it is a line of, and where it starts there. */
  readonly of: number;
  readonly offset: number;
  readonly written: string;
  readonly view: Folded;
}

const GUESSES = ['tagger', 'repeat'];
const SIGN = /[*_`~[\]\\]/;
/** A sign can part a name from its honorific or its legal form across a space. */
const REACH = 2;

function renderedLines(text: string, of: number): RenderedLine[] {
  return [...text.matchAll(/.+/g)].flatMap(({ 0: written, index: offset }) => {
    const folded = fold(written);
    const view = withoutMarkup(folded);
    return view === folded ? [] : [{ of, offset, written, view }];
  });
}

/** Whether a span of the second reading is owed to markup, and not to the line being read without its surroundings. */
function isOwedToMarkup({ written, view }: RenderedLine, span: Span): boolean {
  const { start, end } = view.sourceRange(span.start, span.end);
  if (fold(written.slice(start, end)).text !== view.text.slice(span.start, span.end)) return true;
  // Backticks are why `@override` is no one's handle.
  const isCode = span.marker.startsWith('[REDACTED_') && written[start - 1] === '`' && written[end] === '`';
  const beside = written.slice(Math.max(0, start - REACH), start) + written.slice(end, end + REACH);
  return !isCode && !GUESSES.includes(span.reason) && SIGN.test(beside);
}

/** What the second reading of a line hides that the first reading of its text has not settled. */
function missedIn(line: RenderedLine, second: Verdict, first: Verdict): Span[] {
  const isSettled = (span: Range): boolean =>
    [first.spans, first.kept].some((ranges) => ranges.some(({ start, end }) => start <= span.start && span.end <= end));
  return second.spans
    .filter((span) => isOwedToMarkup(line, span))
    .map((span) => {
      const { start, end } = line.view.sourceRange(span.start, span.end);
      return { ...span, start: start + line.offset, end: end + line.offset };
    })
    .filter((span) => !isSettled(span));
}

/** Layer 2's spans in the texts of one output, for the texts as they are written and as they read once rendered. */
export function spansAsRendered(
  layer2: Layer2,
  texts: readonly string[],
  origins: readonly Origin[],
  queryAt?: number,
): Span[][] {
  const textsOf = (lines: readonly RenderedLine[]): string[] => lines.map(({ view }) => view.text);
  const originsOf = (lines: readonly RenderedLine[]): Origin[] => lines.map(({ of }) => origins[of]);
  const lines = texts.flatMap((text, at) => (at === queryAt ? [] : renderedLines(text, at)));
  const scope = {};
  const first = layer2.judge(texts, origins, queryAt, scope);
  const second = layer2.judge(textsOf(lines), originsOf(lines));
  const telling = lines.filter((line, at) => missedIn(line, second[at]!, first[line.of]!).length > 0);
  if (telling.length === 0) return first.map(({ spans }) => spans);

  // Those lines now join the output, so that a name has one number and is hidden wherever else it stands.
  const all = layer2.judge([...texts, ...textsOf(telling)], [...origins, ...originsOf(telling)], queryAt, scope);
  const found = texts.map((_, at) => [...all[at]!.spans]);
  for (const [at, line] of telling.entries())
    found[line.of]!.push(...missedIn(line, all[texts.length + at]!, all[line.of]!));
  return texts.map((text, at) => sparePrivateTags(text, mergeSpans(found[at]!)));
}
