import { applySpans, printable, type Span } from '@sumikeshi/text';
import { countSpans, type Layer2, type Origin, type RedactionCount } from '../layers/layer2.js';
import { spansAsRendered } from './as-rendered.js';
import { cutExcerpt, renumber, type CutOptions, type Excerpt } from './excerpt.js';
import { surroundingsOf, withoutPadding, type Surrounded } from './surroundings.js';

/** One text of an output, before it is redacted or cut. */
export interface Field extends Omit<CutOptions, 'markers'> {
  readonly text: string;
  readonly origin: Origin;
  /** It is what the user asked, and not a project's text. */
  readonly isQuery?: true;
  /** It is drawn as Markdown, so a table or a code block that it is cut in must be completed. */
  readonly isSnippet?: true;
}

export interface Shown {
  readonly count: RedactionCount;
  /** A field as it is to be shown. */
  textOf(field: Field): string;
  /** What completes a snippet at each end, which is mostly nothing. */
  around(field: Field): { readonly before: string; readonly after: string };
}

function partsOf(field: Field, spans: readonly Span[], markers: readonly string[]): Surrounded & { excerpt: Excerpt } {
  const whole = { text: field.text, spans };
  const excerpt = cutExcerpt(whole, { ...field, markers });
  if (!field.isSnippet) return { before: [], excerpt, after: [] };
  return { excerpt, ...surroundingsOf(whole, excerpt.range, (field.within?.start ?? 0) > 0) };
}

/** Finds the spans in everything that will be shown, cuts each field, and only then puts the markers in. */
export function showFields(fields: readonly Field[], layer2: Layer2 | undefined): Shown {
  const queryAt = fields.findIndex(({ isQuery }) => isQuery);
  const [texts, origins] = [fields.map(({ text }) => text), fields.map(({ origin }) => origin)];
  const spans = layer2 ? spansAsRendered(layer2, texts, origins, queryAt < 0 ? undefined : queryAt) : [];
  const markers = layer2?.markers ?? [];
  const parts = new Map(fields.map((field, at) => [field, partsOf(field, spans[at] ?? [], markers)]));
  const cut = [...parts.values()].flatMap(({ before, excerpt, after }) => [...before, excerpt, ...after]);
  const excerpts = renumber(cut, spans.flat());
  const shown = new Map(excerpts.map((each, at) => [cut[at], printable(applySpans(each.text, each.spans))]));
  const joined = (each: readonly Excerpt[]): string => withoutPadding(each.map((part) => shown.get(part)).join(''));
  return {
    count: countSpans(excerpts.flatMap((excerpt) => excerpt.spans)),
    textOf: (field) => shown.get(parts.get(field)!.excerpt)!,
    around: (field) => ({ before: joined(parts.get(field)!.before), after: joined(parts.get(field)!.after) }),
  };
}
