import { withoutLegalForm } from '../names/legal-forms.js';
import { LONGEST_PHRASE } from '../words/phrase-index.js';
import { phraseKey } from '../words/scripts.js';

const NUMBERED_MARKER = /\[Entity_(\d+)\]/g;

/** Gives each name of one output its own `[Entity_N]`, with a number that the texts do not use yet. */
export function createNumbering(texts: readonly string[]): (foldedName: string) => string {
  const taken = new Set<number>();
  for (const text of texts) for (const [, number] of text.matchAll(NUMBERED_MARKER)) taken.add(Number(number));
  const markers = new Map<string, string>();
  let last = 0;
  const bySpelling = new Map<string, string>();

  return (name) => {
    const known = bySpelling.get(name);
    if (known !== undefined) return known;
    const key = phraseKey((name.length <= LONGEST_PHRASE && withoutLegalForm(name)) || name);
    let marker = markers.get(key);
    if (marker === undefined) {
      do last++;
      while (taken.has(last));
      marker = `[Entity_${last}]`;
      markers.set(key, marker);
    }
    bySpelling.set(name, marker);
    return marker;
  };
}
