// A word that is a reading of a name shares a clue with it, so the name can be looked up without trying every one.
import { loanKeyOf, type Form, type Heard } from './name-forms.js';
import { firstSoundsOf } from './sound-index.js';

/** A longer clue is shared by fewer names, but a name in kanji then has many more of them. */
const CLUE_LETTERS = 6;

function clues(sounds: readonly string[], loanKey: string | undefined): string[] {
  const bySound = sounds.map((sound) => `sound ${sound.slice(0, CLUE_LETTERS)}`);
  return loanKey === undefined ? bySound : [...bySound, `loan ${loanKey}`];
}

export function soundCluesOfForm({ spelling, isSpoken, known }: Form): string[] {
  if (!isSpoken) return [];
  return clues(firstSoundsOf(spelling, CLUE_LETTERS, { wholeOnly: known.type === 'person' }), loanKeyOf(spelling));
}

export function soundCluesOfWord({ sound, loanKey }: Heard): string[] {
  return clues(sound === undefined ? [] : [sound], loanKey);
}
