import { REQUEST_FAULTS } from '@sumikeshi/messages';
import { renderReport, type Template } from '@sumikeshi/report';
import { applySpans, SumikeshiError } from '@sumikeshi/text';
import { countSpans, type RedactionCount, type SpanFinder } from '../layers/layer2.js';
import { keyChooser } from './keys.js';
import { findValueSpans, type Value } from './values.js';

const MOST_DEPTH = 200;

export function checkDepth(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth >= MOST_DEPTH) {
    throw SumikeshiError.of('limit-exceeded', REQUEST_FAULTS.dataTooDeep(MOST_DEPTH));
  }
  for (const child of Object.values(value)) checkDepth(child, depth + 1);
}

/** Whether any string or key in JSON-like data passes a test. */
export function someString(value: unknown, test: (text: string) => boolean): boolean {
  if (typeof value === 'string') return test(value);
  return (
    typeof value === 'object' &&
    value !== null &&
    Object.entries(value).some(([key, child]) => test(key) || someString(child, test))
  );
}

/** A copy of JSON-like data with each string changed, and each key that `isText` picks. The order is always the same. */
export function mapStrings(
  value: unknown,
  change: (value: Value) => string,
  isText: (key: string) => boolean = () => false,
  key?: string,
): unknown {
  if (typeof value === 'string') return change({ text: value, key });
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, isText, key));
  if (value instanceof Date) return value.toISOString();
  const entries = Object.entries(value).map(([name, child]) => ({
    name,
    changed: isText(name) ? change({ text: name }) : name,
    child: mapStrings(child, change, isText, name),
  }));
  const choose = keyChooser(entries.filter(({ name, changed }) => name === changed).map(({ name }) => name));
  return Object.fromEntries(
    entries.map(({ name, changed, child }) => [name === changed ? name : choose(changed), child]),
  );
}

/** What `mapStrings` would change, in its order. */
export function valuesIn(data: unknown, isText?: (key: string) => boolean): Value[] {
  const values: Value[] = [];
  const collect = (value: Value): string => {
    values.push(value);
    return value.text;
  };
  mapStrings(data, collect, isText);
  return values;
}

/** Which keys a page would show. A user's template can print a whole object, but those it looks up must not change. */
function shownKeys(template: Template, data: unknown): (key: string) => boolean {
  if (template.builtIn !== undefined || !renderReport(template, data).includes('{&quot;')) return () => false;
  const lookedUp = new Set(template.source.split(/[\s{}#^/.<>%]+/));
  return (key) => !lookedUp.has(key);
}

/** Redacts the data for a page, as one output. */
export function redactData(
  data: unknown,
  findSpans: SpanFinder['findSpans'],
  template: Template,
): { data: unknown; count: RedactionCount } {
  const isText = shownKeys(template, data);
  const spans = findValueSpans(findSpans, valuesIn(data, isText));
  let next = 0;
  return {
    data: mapStrings(data, ({ text }) => applySpans(text, spans[next++]!), isText),
    count: countSpans(spans.flat()),
  };
}
