import { findMarkers } from '@sumikeshi/text';
import type { Derive, KnownName } from '../forms/name-forms.js';
import { Memo } from '../memo.js';
import { findTurns } from '../names/marked/people-lists.js';
import type { NameParts } from '../names/name-finder.js';
import { TICKET_RULE } from '../patterns/identifiers/tickets.js';
import { matchesOf } from '../patterns/rule.js';
import { splitWords } from '../words/words.js';
import { isCutOff, visitCueWindows } from './cue-windows.js';

/** A name that one text vouches for. */
export interface SureName extends KnownName {
  readonly derive: Derive;
  /** What the rest of the project must say for it to count. */
  readonly provided?: 'speaks-regularly' | 'no-dependency' | undefined;
}

const MOST_REMEMBERED = 1 << 12;

/** Reads the sure names in one folded text, without regard to any other. */
export class SureNames {
  readonly parts: NameParts;
  readonly #byWindow = new Memo<SureName[]>(MOST_REMEMBERED);

  constructor(parts: NameParts) {
    this.parts = parts;
  }

  /** One for each turn in a chat. */
  speakersIn(text: string): SureName[] {
    const speaker = { type: 'person', reason: 'known-speaker', derive: 'all', provided: 'speaks-regularly' } as const;
    return findTurns(text).map((name) => ({ ...speaker, name }));
  }

  markedIn(text: string): SureName[] {
    const names = matchesOf(TICKET_RULE, text)
      .map(({ start, end }) => text.slice(start, end).replace(/-\d+$/, ''))
      .filter((name) => name.length > 2 && !this.parts.finder.lists.isOrdinary(name))
      .map((name): SureName => ({ name, type: 'product', reason: 'ticket-key', derive: 'none' }));
    const keys = new Set<string>();
    visitCueWindows(text, ({ text: window, key }) => {
      if (keys.has(key)) return;
      keys.add(key);
      names.push(...this.#byWindow.get(window, () => this.#tag(window)));
    });
    return names;
  }

  #tag(window: string): SureName[] {
    const { tokenizer, finder } = this.parts;
    return finder.find(splitWords(window, tokenizer, findMarkers(window))).flatMap(({ start, end, type, sure }) => {
      if (sure === undefined || isCutOff(window, { start, end })) return [];
      const provided = sure === 'introduced' ? 'no-dependency' : undefined;
      return { name: window.slice(start, end), type, reason: `known-${sure}`, derive: 'all', provided };
    });
  }
}
