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

type Spoken = Parameters<typeof canSound>[0];
const spoken = new WeakMap<Form, Spoken>();

function spokenOf(form: Form): Spoken {
  if (!spoken.has(form)) spoken.set(form, { name: form.spelling, wholeOnly: form.known.type === 'person' });
  return spoken.get(form)!;
}

/** Only a firm's name is shortened to its initials. */
function initialsOf(form: Form, count: number): string[] {
  return form.known.type === 'person' ? [] : firstSoundsOf(spokenOf(form), count, byInitials);
}

/** Given a `way`, which is the first word of a clue, it gives only those clues. */
export function soundCluesOfForm(form: Form, letters = CLUE_LETTERS.many, way?: string): string[] {
  if (!form.isSpoken) return [];
  const isWanted = (own: string): boolean => (way ?? own) === own;
  const sounds = isWanted('sound') ? firstSoundsOf(spokenOf(form), letters) : [];
  const initials = isWanted('initials') ? initialsOf(form, FEWEST_INITIALS) : [];
  return clues({ sounds, initials }, isWanted('loan') ? loanKeyOf(form.spelling) : undefined, letters);
}

export function soundCluesOfWord({ sound, initials, loanKey }: Heard, letters = CLUE_LETTERS.many): string[] {
  return clues(
    { sounds: sound === undefined ? [] : [sound], initials: initials === undefined ? [] : [initials] },
    loanKey,
    letters,
  );
}

/** Each way that a form can sound which begins with `start`, for up to `more` further letters. */
export function soundsAfter(form: Form, start: string, more: number): string[] {
  return firstSoundsOf(spokenOf(form), start.length + more, undefined, start);
}

/** Whether a word sounds like a form, abbreviates it, or has its consonants in the other script. */
export function isReadingOf({ sound, initials, loanKey }: Heard, form: Form): boolean {
  return (
    (loanKey !== undefined && loanKey === loanKeyOf(form.spelling)) ||
    (sound !== undefined && canSound(spokenOf(form), sound)) ||
    (initials !== undefined && initialsOf(form, initials.length).includes(initials))
  );
}
