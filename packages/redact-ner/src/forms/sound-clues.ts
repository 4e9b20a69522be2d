// A word that is a reading of a name shares a clue with it, so the name can be looked up without trying every one.
import { loanKeyOf, type Form, type Heard } from './name-forms.js';
import { canSound, firstSoundsOf } from './name-sounds.js';

/** A longer clue is shared by fewer names, but a name in kanji then has many more of them to work out. */
export const CLUE_LETTERS = { many: 6, few: 3 };

function clues(sounds: readonly string[], loanKey: string | undefined, letters: number): string[] {
  const bySound = sounds.map((sound) => `sound ${sound.slice(0, letters)}`);
  return loanKey === undefined ? bySound : [...bySound, `loan ${loanKey}`];
}

function spokenOf({ spelling, known }: Form): Parameters<typeof canSound>[0] {
  return { name: spelling, wholeOnly: known.type === 'person' };
}

export function soundCluesOfForm(form: Form, letters = CLUE_LETTERS.many): string[] {
  return form.isSpoken ? clues(firstSoundsOf(spokenOf(form), letters), loanKeyOf(form.spelling), letters) : [];
}

export function soundCluesOfWord({ sound, loanKey }: Heard, letters = CLUE_LETTERS.many): string[] {
  return clues(sound === undefined ? [] : [sound], loanKey, letters);
}

/** Whether a word sounds like a form, or has its consonants in the other script. */
export function isReadingOf({ sound, loanKey }: Heard, form: Form): boolean {
  if (!form.isSpoken) return false;
  return (
    (loanKey !== undefined && loanKey === loanKeyOf(form.spelling)) ||
    (sound !== undefined && canSound(spokenOf(form), sound))
  );
}
