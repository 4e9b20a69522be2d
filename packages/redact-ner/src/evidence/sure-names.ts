import { findMarkers, remembering } from '@sumikeshi/text';
import { isCutOff } from '../cues/cue.js';
import { CUES } from '../cues/cues.js';
import type { Fact } from '../forms/name-forms.js';
import type { NameParts } from '../names/name-finder.js';
import { TICKET_RULE } from '../patterns/identifiers/tickets.js';
import { matchesOf } from '../patterns/rule.js';
import { splitWords } from '../words/words.js';

/** Gives the names that one folded text makes sure, without regard to any other. */
export type SureNames = (text: string) => Fact[];

/** A window comes again only in a section's parts and headings, or when its note is looked up. */
const MOST_WINDOWS = 1 << 11;

export function createSureNames({ tokenizer, finder }: NameParts): SureNames {
  const inWindow = remembering(
    (window): Fact[] =>
      finder
        .find(splitWords(window, tokenizer, findMarkers(window)))
        .filter((name) => name.sure !== undefined && !isCutOff(window, name))
        .map(({ start, end, type, sure }) => ({ name: window.slice(start, end), type, reason: `known-${sure}` })),
    MOST_WINDOWS,
  );
  return (text) => {
    const facts = matchesOf(TICKET_RULE, text)
      .map(({ start, end }) => text.slice(start, end).replace(/-\d+$/, ''))
      .filter((name) => name.length > 2 && !finder.lists.isOrdinary(name))
      .map((name): Fact => ({ name, type: 'product', reason: 'ticket-key', asSpelt: true }));
    const keys = new Set<string>();
    for (const cue of CUES) {
      for (const { text: window, key } of cue.windowsIn(text)) {
        if (!keys.has(key)) facts.push(...inWindow(window));
        keys.add(key);
      }
    }
    return facts;
  };
}
