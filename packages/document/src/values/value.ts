import type { Range } from '@sumikeshi/text';

/** A value whose label does not stand straight before it. */
export interface LabelledValue extends Range {
  readonly label: string;
  /** Its syntax shows where it starts and ends, and that it is a value and no remark. */
  readonly isLiteral?: true;
  /** Its label only stands somewhere before it in its row, column or list, so it must look the part. */
  readonly isDistant?: true;
  /** It is the data of a Kubernetes Secret, whatever its label says. */
  readonly isSecret?: true;
}

/** The keys of a setting that is written as a name and a value. */
export const NAME_KEY = String.raw`(?:[a-z]{0,16}_?(?:name|key)|id|type|名前|キー)`;
export const VALUE_KEY = String.raw`(?:[a-z]{0,16}_?value|default|string|値)`;

/** The label that a stretch is, if it is one that the caller wants. */
export type LabelAt = (range: Range) => string | undefined;

export const LONGEST_VALUE = 200;

/** A cell or a line as a value, without the emphasis or the bullet around it. It is none without a label. */
export function valueAt(
  text: string,
  { start, end }: Range,
  label: string | undefined,
  more: Pick<LabelledValue, 'isDistant'> = {},
): LabelledValue[] {
  if (label === undefined || end - start > LONGEST_VALUE) return [];
  const written = text.slice(start, end);
  const lead = /^[\s>*`]*(?:- |・)?/.exec(written)![0].length;
  return [
    { start: start + lead, end: start + lead + written.slice(lead).replace(/[\s*`]{1,8}$/, '').length, label, ...more },
  ];
}
