import { applySpans, printable } from '@sumikeshi/text';
import { countSpans, type Layer2, type Origin, type RedactionCount } from '../layers/layer2.js';
import { cutExcerpt, renumber, type CutOptions } from './excerpt.js';

/** One text of an output, before it is redacted or cut. */
export interface Field extends Omit<CutOptions, 'markers'> {
  readonly text: string;
  readonly origin: Origin;
  /** It is what the user asked, and not a project's text. */
  readonly isQuery?: true;
}

export interface Shown {
  readonly count: RedactionCount;
  /** A field as it is to be shown. */
  textOf(field: Field): string;
}

/** Finds the spans in everything that will be shown, cuts each field, and only then puts the markers in. */
export function showFields(fields: readonly Field[], layer2: Layer2 | undefined): Shown {
  const queryAt = fields.findIndex(({ isQuery }) => isQuery);
  const verdicts = layer2?.judge(
    fields.map(({ text }) => text),
    fields.map(({ origin }) => origin),
    queryAt < 0 ? undefined : queryAt,
  );
  const spans = fields.map((_, at) => verdicts?.[at]!.spans ?? []);
  const markers = layer2?.dictionary.markers ?? [];
  const cut = fields.map((field, at) => cutExcerpt({ text: field.text, spans: spans[at]! }, { ...field, markers }));
  const excerpts = renumber(cut, spans.flat());
  const shown = new Map(excerpts.map((each, at) => [fields[at], printable(applySpans(each.text, each.spans))]));
  return { count: countSpans(excerpts.flatMap((excerpt) => excerpt.spans)), textOf: (field) => shown.get(field)! };
}
