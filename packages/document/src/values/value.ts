import type { Range } from '@sumikeshi/text';

/** A value whose label does not stand straight before it. */
export interface LabelledValue extends Range {
  readonly label: string;
  /** Its syntax shows where it starts and ends, and that it is a value and no remark. */
  readonly isLiteral?: true;
  /** It is the data of a Kubernetes Secret, whatever its label says. */
  readonly isSecret?: true;
}

/** The keys of a setting that is written as a name and a value. */
export const NAME_KEY = String.raw`(?:[a-z]{0,16}_?(?:name|key)|名前|キー)`;
export const VALUE_KEY = String.raw`(?:[a-z]{0,16}_?value|default|string|値)`;
