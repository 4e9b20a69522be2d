import { fold } from '@sumikeshi/text';
import { USUAL_FORMS, withoutLegalForm } from './legal-forms.js';
import { skeletonOf } from './skeleton.js';

/** One way to find a name in the skeleton of a text. */
export interface Spelling {
  readonly skeleton: string;
  /** A name of two characters must be written solid: 山田・中村 holds no 田中. */
  readonly solid: boolean;
  /** A short Latin name must stand as a word: editor holds no Ito. */
  readonly bounded: boolean;
  /** The name has a legal form that this spelling leaves out, so any form next to a match belongs to it. */
  readonly lacksLegalForm: boolean;
}

const LONGEST_SHORT_NAME = 5;

function spell(folded: string, lacksLegalForm: boolean): Spelling {
  const skeleton = skeletonOf(folded);
  const isLatin = /^[\p{Script=Latin} -~]+$/u.test(skeleton);
  return {
    skeleton,
    solid: [...skeleton].length <= 2 && skeleton.length === folded.length,
    bounded: isLatin && skeleton.replace(/\P{L}/gu, '').length <= LONGEST_SHORT_NAME,
    lacksLegalForm,
  };
}

/** みなも技研 for ミナモ技研. A name all in kana is left alone, as its other script is often an ordinary word. */
function inOtherKana(name: string): string[] {
  if (name.length < 4 || !/[一-鿿]{2}/.test(name) || !/[ぁ-ゖァ-ヶ]{2}/.test(name)) return [];
  const shift = (by: number) => (kana: string) => String.fromCharCode(kana.charCodeAt(0) + by);
  const distance = 'ア'.charCodeAt(0) - 'あ'.charCodeAt(0);
  return [name.replace(/[ぁ-ゔ]/g, shift(distance)), name.replace(/[ァ-ヴ]/g, shift(-distance))];
}

function foldName(name: string): string {
  return fold(name).text.trim();
}

/** The same for any two spellings of one name. */
export function identityOf(name: string): string {
  return skeletonOf(withoutLegalForm(foldName(name))) || name;
}

export function spellingsOf(name: string): Spelling[] {
  const whole = foldName(name);
  const core = withoutLegalForm(whole);
  const spellings = [spell(whole, false)];
  if (core !== whole) {
    const alone = [...skeletonOf(core)].length > 1;
    const forms = alone ? [core] : USUAL_FORMS.flatMap((form) => [form + core, core + form]);
    spellings.push(...forms.map((form) => spell(form, alone)));
  }
  const others = inOtherKana(core).filter((other) => other !== core);
  return [...spellings, ...others.map((other) => spell(other, core !== whole))];
}
