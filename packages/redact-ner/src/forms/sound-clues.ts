// A word that is a reading of a name shares a clue with it, so the name can be looked up without trying every one.
import { FEWEST_INITIALS, loanKeyOf, type Form, type Heard } from './name-forms.js';
import { firstInitialsOf, firstSoundsOf } from './sound-index.js';

/** A longer clue is shared by fewer names, but a name in kanji then has many more of them. */
const CLUE_LETTERS = 6;

function clues(sounds: Iterable<string>, initials: Iterable<string>, loanKey: string | undefined): string[] {
  return [
    ...Array.from(sounds, (sound) => `sound ${sound.slice(0, CLUE_LETTERS)}`),
    ...Array.from(initials, (letters) => `initials ${letters.slice(0, FEWEST_INITIALS)}`),
    ...(loanKey === undefined ? [] : [`loan ${loanKey}`]),
  ];
}

export function soundCluesOfForm({ spelling, isSpoken, known }: Form): string[] {
  if (!isSpoken) return [];
  const isPerson = known.type === 'person';
  return clues(
    firstSoundsOf(spelling, CLUE_LETTERS, { wholeOnly: isPerson }),
    isPerson ? [] : firstInitialsOf(spelling, FEWEST_INITIALS),
    loanKeyOf(spelling),
  );
}

export function soundCluesOfWord({ sound, initials, loanKey }: Heard): string[] {
  return clues(sound === undefined ? [] : [sound], initials === undefined ? [] : [initials], loanKey);
}
