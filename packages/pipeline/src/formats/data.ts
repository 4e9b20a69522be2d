import type { Template } from '@sumikeshi/report';
import { applySpans, SumikeshiError } from '@sumikeshi/text';
import { countSpans, type Layer2, type RedactionCount } from '../layer2.js';
import { isFieldName, keyChooser } from './keys.js';

const MOST_DEPTH = 200;

export function checkDepth(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth >= MOST_DEPTH) {
    throw new SumikeshiError('limit-exceeded', `the data is nested more deeply than the limit of ${MOST_DEPTH} levels`);
  }
  for (const child of Object.values(value)) checkDepth(child, depth + 1);
}

/** A copy of JSON-like data with each string changed, and each key that `isText` picks. The order is always the same. */
export function mapStrings(
  value: unknown,
  change: (text: string) => string,
  isText: (key: string) => boolean = () => false,
): unknown {
  if (typeof value === 'string') return change(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, isText));
  if (value instanceof Date) return value.toISOString();
  const entries = Object.entries(value).map(([key, child]) => ({
    key,
    changed: isText(key) ? change(key) : key,
    child: mapStrings(child, change, isText),
  }));
  const choose = keyChooser(entries.filter(({ key, changed }) => key === changed).map(({ key }) => key));
  return Object.fromEntries(entries.map(({ key, changed, child }) => [key === changed ? key : choose(changed), child]));
}

/** Redacts the data for a page, as one output. */
export function redactData(
  data: unknown,
  layer2: Layer2,
  template: Template,
): { data: unknown; count: RedactionCount } {
  // A template can print a whole object, keys and all. The keys that it looks up must stay as they are.
  const isText = (key: string): boolean =>
    template.builtIn === undefined && !isFieldName(key) && !template.source.includes(key);
  const texts: string[] = [];
  mapStrings(data, (text) => texts[texts.push(text) - 1]!, isText);
  const spans = layer2.findSpans(texts);
  let next = 0;
  return {
    data: mapStrings(data, (text) => applySpans(text, spans[next++]!), isText),
    count: countSpans(spans.flat()),
  };
}
