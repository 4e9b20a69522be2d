import { identityOf } from '@sumikeshi/redact-dict';
import type { Piece } from '../content/reading.js';
import { EXCUSE, type Occurrence } from '../finding.js';
import type { Sought } from './sought.js';

function occurrencesInOne(text: string, placeOf: Piece['placeOf'], sought: Sought): Occurrence[] {
  const lineEnds = /\r\n?|\n|$/g;
  let [line, lineStart, nextStart, context, isExcused] = [0, 0, 0, '', false];
  return sought.find(text).flatMap(({ start, end, rule }) => {
    const before = line;
    let lineEnd = 0;
    for (; nextStart <= start; line++) {
      lineStart = nextStart;
      lineEnd = lineEnds.exec(text)!.index;
      nextStart = lineEnds.lastIndex;
    }
    if (line !== before) {
      context = text.slice(lineStart, lineEnd).trim();
      isExcused = context.includes(EXCUSE);
    }
    const [word, column] = [text.slice(start, end), start - lineStart + 1];
    return isExcused ? [] : { rule, word, line, column, context, within: placeOf?.({ line, start }) };
  });
}

/** The names in a text, but for those that start on an excused line. What several readings of it share counts once. */
export function occurrencesIn({ readings, placeOf }: Piece, sought: Sought): Occurrence[] {
  const keyOf = ({ line, word }: Occurrence): string => `${line} ${word}`;
  return readings
    .map((text) => occurrencesInOne(text, placeOf, sought))
    .reduce((all, more) => {
      const seen = new Set(all.map(keyOf));
      return [...all, ...more.filter((each) => !seen.has(keyOf(each)))];
    }, [])
    .sort((a, b) => a.line - b.line);
}

/** As many occurrences of each name as `after` has more than `before`. Those on lines that changed are the new ones. */
export function addedTo(before: readonly Occurrence[], after: readonly Occurrence[]): Occurrence[] {
  const spare = new Map<string, number>();
  const count = ({ word }: Occurrence, by: number): number => {
    const name = identityOf(word);
    spare.set(name, (spare.get(name) ?? 0) + by);
    return spare.get(name)!;
  };
  before.forEach((each) => count(each, 1));
  const lines = new Set(before.map(({ context }) => context));
  const isKept = ({ context }: Occurrence): boolean => lines.has(context);
  const oldestFirst = [...after.filter(isKept), ...after.filter((each) => !isKept(each))];
  const added = new Set(oldestFirst.filter((each) => count(each, -1) < 0));
  return after.filter((each) => added.has(each));
}
