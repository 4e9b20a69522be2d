import type * as z from 'zod';
import { field } from '../expand.js';
import type { Inline, Typesetter } from '../typesetter.js';
import type { Words } from '../words.js';

/** What a built-in template reads, beside the parts that all of them share. */
export interface PageView {
  readonly kind: string;
  /** The heading as plain text, for the browser's tab. */
  readonly subject: string;
  readonly heading: Inline;
  readonly facts: readonly { readonly label: string; readonly value: Inline }[];
  readonly [section: string]: unknown;
}

/** One built-in page. Its template is the file of its name in `templates/`. */
export interface Page {
  /** The data that it takes. It is made only when asked for, since most runs check none. */
  schema(): z.ZodType;
  view(data: unknown, set: Typesetter, words: Words): PageView;
}

/** Builds one view for each item of a list. `get` reads the item's fields. */
export function each(list: unknown, build: (get: (key: string) => unknown) => object): object[] {
  return Array.isArray(list) ? list.map((item) => build((key) => field(item, key))) : [];
}
