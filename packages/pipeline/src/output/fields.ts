import { applySpans, mergeSpans, printable, type Range, type Span } from '@sumikeshi/text';
import { bySection } from '../layers/by-section.js';
import { countSpans, type Layer2, type RedactionCount } from '../layers/layer2.js';
import type { Text } from '../layers/text.js';
import { cutExcerpt, cutWithLead, renumber, type CutOptions, type Excerpt } from './excerpt.js';
import { surroundingsOf, withoutPadding, type Surrounded } from './surroundings.js';

/** One text of an output, before it is redacted or cut. */
export interface Field extends Text, Omit<CutOptions, 'markers'> {
  /** What is hidden in it whatever the verdict. */
  readonly alsoHides?: readonly Span[];
  /** The stretch that its excerpt starts with. */
  readonly lead?: Range | undefined;
  /** It is a whole note, or several of its sections. */
  readonly isNote?: boolean | undefined;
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
  if (field.lead) return { before: [], excerpt: cutWithLead(whole, field.lead, { ...field, markers }), after: [] };
  const excerpt = cutExcerpt(whole, { ...field, markers });
  if (!field.isSnippet) return { before: [], excerpt, after: [] };
  return { excerpt, ...surroundingsOf(whole, excerpt.range, (field.within?.start ?? 0) > 0) };
}

/** A whole note is judged section by section too, so that it shows nothing that a search hides. */
function spansIn(fields: readonly Field[], layer2: Layer2): Span[][] {
  const note = fields.find(({ isNote }) => isNote);
  const sections = note && bySection(note.text, note);
  const verdicts = layer2.judge([...fields, ...(sections?.texts ?? [])]);
  const more = sections?.join(verdicts.slice(fields.length)).spans ?? [];
  return fields.map((field, at) =>
    mergeSpans([...verdicts[at]!.spans, ...(field === note ? more : (field.alsoHides ?? []))]),
  );
}

/** Finds the spans in everything that will be shown, cuts each field, and only then puts the markers in. */
export function showFields(fields: readonly Field[], layer2: Layer2 | undefined): Shown {
  const spans = layer2 ? spansIn(fields, layer2) : [];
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
