import type { Span } from '@sumikeshi/text';
import type { Layer2 } from '../layers/layer2.js';

/** A string of structured data, and the key that it is the value of. */
export interface Value {
  readonly text: string;
  readonly key?: string;
}

const SECRET_KEY = /^[\w-]{0,40}(?:pass|pwd|secret|token|key|credential|authorization)[\w-]{0,20}$|^パスワード$/i;

/** The spans of each value of one output. A credential is known by its key, so such a key is read with its value. */
export function findValueSpans(layer2: Layer2, values: readonly Value[]): Span[][] {
  const leads = values.map(({ key = '' }) => (SECRET_KEY.test(key) ? `${key}: "` : ''));
  const found = layer2.findSpans(values.map(({ text }, at) => (leads[at] === '' ? text : `${leads[at]}${text}"`)));
  return found.map((spans, at) => {
    const shift = leads[at]!.length;
    if (shift === 0) return spans;
    const { length } = values[at]!.text;
    return spans
      .map((span) => ({ ...span, start: Math.max(span.start - shift, 0), end: Math.min(span.end - shift, length) }))
      .filter(({ start, end }) => end > start);
  });
}
