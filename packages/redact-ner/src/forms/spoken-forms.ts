import { loanKeyOf, type Form } from './name-forms.js';
import { SoundIndex } from './sound-index.js';
import type { SpokenWord } from './spoken-words.js';

/** Forms of names, by how they sound. */
export class SpokenForms {
  readonly #sounds = new SoundIndex<Form>();
  /** Names in katakana and in English, by the consonants that the other script would give them. */
  readonly #loans = new Map<string, Form>();

  constructor(forms: readonly Form[] = []) {
    for (const form of forms) this.add(form);
  }

  get isEmpty(): boolean {
    return this.#sounds.isEmpty;
  }

  add(form: Form): void {
    const { spelling, known } = form;
    this.#sounds.add(spelling, form, { wholeOnly: known.type === 'person' });
    const key = loanKeyOf(spelling);
    if (key !== undefined && !this.#loans.has(key)) this.#loans.set(key, form);
  }

  /** The form that a word is a reading of. */
  find({ written, heard: { sound, loanKey } }: SpokenWord): Form | undefined {
    const forms = sound === undefined ? [] : this.#sounds.find(sound);
    const loan = loanKey === undefined ? undefined : this.#loans.get(loanKey);
    if (loan !== undefined) forms.push(loan);
    // A name is not a form of itself, and the spelling has stricter rules for one that is a word.
    return forms.find(({ spelling }) => spelling.toLowerCase() !== written.toLowerCase());
  }
}
