import { isTellingLabel } from '@sumikeshi/redact-ner';
import type { Range } from '@sumikeshi/text';

/** A string of structured data, and the key that it is the value of. */
export interface Value {
  readonly text: string;
  readonly key?: string;
}

/** The spans of each value of one output. A credential or an account's number is known by its key, so such a key is read with its value. */
export function findValueSpans<T extends Range>(
  findSpans: (texts: readonly string[]) => T[][],
  values: readonly Value[],
): T[][] {
  const leads = values.map(({ key = '' }) => (isTellingLabel(key) ? `${key}: "` : ''));
  const found = findSpans(values.map(({ text }, at) => (leads[at] === '' ? text : `${leads[at]}${text}"`)));
  return found.map((spans, at) => {
    const shift = leads[at]!.length;
    if (shift === 0) return spans;
    const { length } = values[at]!.text;
    return spans
      .map((span) => ({ ...span, start: Math.max(span.start - shift, 0), end: Math.min(span.end - shift, length) }))
      .filter(({ start, end }) => end > start);
  });
}
