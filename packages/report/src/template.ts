import type { PageName } from './pages/table.js';
import type { Language } from './words.js';

/** A template that `renderReport` can fill. Get one from `loadTemplate` or `builtInTemplate`. */
export interface Template {
  /** Which built-in page this is. Undefined for a user's template, even one that has a built-in page's name. */
  readonly builtIn: PageName | undefined;
  /** A Plan Brief is laid out as a proposal. `pageForClient` sets this. */
  readonly forClient?: true;
  readonly language: Language;
  /** The Mustache text. */
  readonly source: string;
}
