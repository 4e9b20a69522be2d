// A word that is a reading of a name shares a clue with it, so the name can be looked up without trying every one.
import { FEWEST_INITIALS, loanKeyOf, type Form, type Heard } from './name-forms.js';
import { byInitials, canSound, firstSoundsOf } from './name-sounds.js';

/** A longer clue is shared by fewer names, but a name in kanji then has many more of them to work out. */
export const CLUE_LETTERS = { many: 6, few: 3 };

function clues(
  { sounds, initials }: Record<'sounds' | 'initials', readonly string[]>,
  loanKey: string | undefined,
  letters: number,
): string[] {
  return [
    ...sounds.map((sound) => `sound ${sound.slice(0, letters)}`),
    ...initials.map((each) => `initials ${each.slice(0, FEWEST_INITIALS)}`),
    ...(loanKey === undefined ? [] : [`loan ${loanKey}`]),
  ];
}

function spokenOf({ spelling, known }: Form): Parameters<typeof canSound>[0] {
  return { name: spelling, wholeOnly: known.type === 'person' };
}

/** Only a firm's name is shortened to its initials. */
function initialsOf(form: Form, count: number): string[] {
  return form.known.type === 'person' ? [] : firstSoundsOf(spokenOf(form), count, byInitials);
}

export function soundCluesOfForm(form: Form, letters = CLUE_LETTERS.many): string[] {
  if (!form.isSpoken) return [];
  const starts = { sounds: firstSoundsOf(spokenOf(form), letters), initials: initialsOf(form, FEWEST_INITIALS) };
  return clues(starts, loanKeyOf(form.spelling), letters);
}

export function soundCluesOfWord({ sound, initials, loanKey }: Heard, letters = CLUE_LETTERS.many): string[] {
  return clues(
    { sounds: sound === undefined ? [] : [sound], initials: initials === undefined ? [] : [initials] },
    loanKey,
    letters,
  );
}

/** Whether a word sounds like a form, abbreviates it, or has its consonants in the other script. */
export function isReadingOf({ sound, initials, loanKey }: Heard, form: Form): boolean {
  return (
    (loanKey !== undefined && loanKey === loanKeyOf(form.spelling)) ||
    (sound !== undefined && canSound(spokenOf(form), sound)) ||
    (initials !== undefined && initialsOf(form, initials.length).includes(initials))
  );
}
