/** The language of a page's fixed words. */
export type Language = 'ja' | 'en';

export const BUILT_IN_NAMES = ['search-report', 'plan-brief'] as const;
export type BuiltInName = (typeof BUILT_IN_NAMES)[number];

/** A template that `renderReport` can fill. Get one from `loadTemplate` or `builtInTemplate`. */
export interface Template {
  /** Which built-in page this is. Undefined for a user's template, even one that has a built-in page's name. */
  readonly builtIn: BuiltInName | undefined;
  readonly language: Language;
  /** The Mustache text. */
  readonly source: string;
}
