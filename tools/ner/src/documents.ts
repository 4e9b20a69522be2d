import { fold, readTextFile } from '@sumikeshi/text';

/** A line or a whole document of software writing, and the project that it comes from. */
export interface Writing {
  readonly source: string;
  readonly text: string;
}

/** The folded texts of a JSONL file of `{source, text}`. */
export function readWritings(path: string): Writing[] {
  return readTextFile(path)
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => JSON.parse(line) as Writing)
    .map(({ source, text }) => ({ source, text: fold(text).text }));
}

/** For each thing that `pick` finds, how many projects have it. A word that only one project uses may be its name. */
export function countSources(
  writings: readonly Writing[],
  pick: (text: string) => Iterable<string>,
): Map<string, number> {
  const sources = new Map<string, Set<string>>();
  for (const { source, text } of writings) {
    for (const found of pick(text)) sources.set(found, (sources.get(found) ?? new Set<string>()).add(source));
  }
  return new Map(Array.from(sources, ([found, { size }]) => [found, size]));
}

/** A word that this many projects use is taken to be public. */
export const PUBLIC_FROM = 2;

export function sharedBy(writings: readonly Writing[], pick: (text: string) => Iterable<string>): string[] {
  return [...countSources(writings, pick)].filter(([, count]) => count >= PUBLIC_FROM).map(([found]) => found);
}
