import { applySpans, type Span } from '@sumikeshi/text';
import { createScanner } from 'jsonc-parser';
import type { SpanFinder } from '../layers/layer2.js';
import { PRIVATE, withoutPrivateBlocks, withRemoved, type Outcome } from '../layers/private-blocks.js';
import { keyChooser } from './keys.js';
import { findValueSpans } from './values.js';

interface JsonString {
  /** Just inside the opening quote. */
  readonly offset: number;
  /** Just after the closing quote. */
  readonly end: number;
  readonly value: string;
  /** For a value that directly follows its key, that key. */
  readonly key?: string;
  /** For a key, all the keys of its object. */
  siblings?: JsonString[];
}

function findStrings(json: string): JsonString[] {
  const strings: JsonString[] = [];
  const objects: JsonString[][] = [];
  let previous: string | undefined;
  const scanner = createScanner(json, true);
  for (scanner.scan(); scanner.getTokenOffset() < json.length; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    const token = json[offset];
    const ownKey = previous === ':' ? strings.at(-1)!.value : undefined;
    previous = token;
    if (token === '"')
      strings.push({ offset: offset + 1, end: scanner.getPosition(), value: scanner.getTokenValue(), key: ownKey });
    if (token === '{') objects.push([]);
    if (token === '}') objects.pop();
    if (token === ':') {
      const key = strings.at(-1)!;
      key.siblings = objects.at(-1)!;
      key.siblings.push(key);
    }
  }
  return strings;
}

/** Moves spans from a string's value to where it is written, so that the escapes around them stay as they came. */
function toSource(json: string, { offset }: JsonString, spans: readonly Span[]): Span[] {
  let written = offset;
  let read = 0;
  const advanceTo = (unit: number): number => {
    for (; read < unit; read++) written += json[written] !== '\\' ? 1 : json[written + 1] === 'u' ? 6 : 2;
    return written;
  };
  return spans.map((span) => ({
    ...span,
    start: advanceTo(span.start),
    end: advanceTo(span.end),
    marker: JSON.stringify(span.marker).slice(1, -1),
  }));
}

/** Puts a number after the last marker of a key that has become the same as another in its object. */
function keepKeysApart(strings: readonly JsonString[], spans: Map<JsonString, Span[]>): void {
  const changed = strings.filter((string) => string.siblings !== undefined && spans.get(string)!.length > 0);
  for (const siblings of new Set(changed.map((key) => key.siblings!))) {
    const choose = keyChooser(siblings.filter((key) => spans.get(key)!.length === 0).map(({ value }) => value));
    for (const key of siblings) {
      const own = spans.get(key)!;
      const last = own.at(-1);
      if (last === undefined) continue;
      const redacted = applySpans(key.value, own);
      const suffix = choose(redacted).slice(redacted.length);
      if (suffix !== '')
        own[own.length - 1] = {
          ...last,
          end: key.value.length,
          marker: last.marker + key.value.slice(last.end) + suffix,
        };
    }
  }
}

/** Whether a key reads as a field of some format, like `user_request`. Only the dictionary may change those. */
function isFieldName(key: string): boolean {
  return /^[\w$-]*$/.test(key) && !/^[A-Z][a-z]/.test(key);
}

/** The numbers and other bare values between two offsets that lie outside strings. They become `null`. */
function bareValuesIn(json: string, from: number, to: number): Span[] {
  return Array.from(json.slice(from, to).matchAll(/[^\s"{}[\],:]+/g), ({ index, 0: value }) => ({
    ...PRIVATE,
    start: from + index,
    end: from + index + value.length,
    marker: 'null',
  }));
}

/** The spans to replace in valid JSON. It is never parsed and printed again, so numbers and layout stay as they came. */
export function findJsonSpans(json: string, layer2: SpanFinder): Outcome {
  const strings = findStrings(json);
  const { views, isOpen, isGapPrivate } = withoutPrivateBlocks(strings.map(({ value }) => value));
  const left = new Map(strings.map((string, at) => [string, views[at]!]));
  const prose = strings.filter(({ siblings, value }) => siblings === undefined || !isFieldName(value));
  const inProse = findValueSpans(
    layer2.findSpans,
    prose.map((string) => ({ text: left.get(string)!.text, key: string.key })),
  );
  const found = new Map(prose.map((string, at) => [string, inProse[at]!]));
  const spans = new Map(
    Array.from(left, ([string, view]) => [
      string,
      withRemoved(view, found.get(string) ?? layer2.dictionary.findSpans(view.text)),
    ]),
  );
  keepKeysApart(strings, spans);
  const inGap = (at: number): Span[] =>
    isGapPrivate(at) ? bareValuesIn(json, strings[at - 1]?.end ?? 0, strings[at]?.offset ?? json.length) : [];
  const inOrder = strings.flatMap((string, at) => [...inGap(at), ...toSource(json, string, spans.get(string)!)]);
  return { spans: [...inOrder, ...inGap(strings.length)], isOpen };
}
