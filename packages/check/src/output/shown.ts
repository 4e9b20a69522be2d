import type { CheckFinding } from '../finding.js';

/** A finding as it may be printed. It has `name` and the real places only when names may be shown. */
export type Shown = Omit<CheckFinding, 'reveal' | 'revealPath' | 'revealPlace'> & { readonly name?: string };

export function shownOf({ reveal, revealPath, revealPlace, ...fields }: CheckFinding, showsNames: boolean): Shown {
  if (!showsNames) return fields;
  return { ...fields, path: revealPath(), ...revealPlace(), name: reveal() || undefined };
}

export function hasPosition({ where, within }: Shown): boolean {
  return (where === 'content' && within === undefined) || where === 'message';
}
