import type { CheckFinding } from '../finding.js';

/** A finding as it may be printed. It has `name` and the real `path` only when names may be shown. */
export type Shown = Omit<CheckFinding, 'reveal' | 'revealPath'> & { readonly name?: string };

export function shownOf({ reveal, revealPath, ...fields }: CheckFinding, showsNames: boolean): Shown {
  if (!showsNames) return fields;
  return { ...fields, path: revealPath(), name: reveal() || undefined };
}

export function hasPosition({ where }: Shown): boolean {
  return where === 'content' || where === 'message';
}
