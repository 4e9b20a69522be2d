import { fold } from '@sumikeshi/text';
import { kanaSpellings, LARGE_KANA, smallKanaOf } from './kana.js';
import { USUAL_FORMS, withoutLegalForm } from './legal-forms.js';
import { skeletonOf } from './skeleton.js';

/** One way to find a name in the skeleton of a text. */
export interface Spelling {
  readonly skeleton: string;
  /** A name of two characters is seldom found with a gap in it: 山田・中村 holds no 田中. */
  readonly solid: boolean;
  /** A short Latin name must stand as a word: editor holds no Ito. */
  readonly bounded: boolean;
  /** The name has a legal form that this spelling leaves out, so any form next to a match belongs to it. */
  readonly lacksLegalForm: boolean;
  /** A small kana belongs to the letter before it, so it cannot stand for a name's first letter: ファイル holds no アイル. */
  readonly startsLarge: boolean;
  /** Nor for the last letter of a short name: コミット holds no ミツ. */
  readonly endsLarge: boolean;
  /** A short name in hiragana must have just its own small kana: 確認しよう holds no しょう, nor さっき さつき. */
  readonly smallKana: string | undefined;
}

const LONGEST_SOLID_NAME = 2;
const LONGEST_SHORT_NAME = 5;
const LONGEST_SHORT_KANA_NAME = 3;
const SHORT_HIRAGANA = /^[ぁ-ゖー]{1,4}$/;

function spell(folded: string, lacksLegalForm: boolean): Spelling {
  const skeleton = skeletonOf(folded);
  const isLatin = /^[\p{Script=Latin} -~]+$/u.test(skeleton);
  return {
    skeleton,
    solid: [...skeleton].length <= LONGEST_SOLID_NAME && skeleton.length === folded.length,
    bounded: isLatin && skeleton.replace(/\P{L}/gu, '').length <= LONGEST_SHORT_NAME,
    lacksLegalForm,
    startsLarge: !(folded.charAt(0) in LARGE_KANA),
    endsLarge: skeleton.length <= LONGEST_SHORT_KANA_NAME && !(folded.slice(-1) in LARGE_KANA),
    smallKana: SHORT_HIRAGANA.test(skeleton) ? smallKanaOf(folded) : undefined,
  };
}

function foldName(name: string): string {
  return fold(name).text.trim();
}

function lengthOf(folded: string): number {
  return [...skeletonOf(folded)].length;
}

/** The same for two names only when listing either one hides the other. */
export function identityOf(name: string): string {
  const whole = foldName(name);
  const core = withoutLegalForm(whole);
  // A name this short is found only with its legal form, or only with its separators as listed.
  if (lengthOf(core) <= 1) return skeletonOf(whole) || name;
  if (lengthOf(core) <= LONGEST_SOLID_NAME) return core.toLowerCase();
  // Where a small kana is not always found by its large form, it tells two names apart.
  const skeleton = skeletonOf(core);
  return skeleton + smallKanaOf(SHORT_HIRAGANA.test(skeleton) ? core : core.charAt(0) + core.slice(-1));
}

/** Spellings that no change of a single character gives. */
function rewritten(core: string): string[] {
  // A name's own plus reads as a space when a word follows it, and ß has no single capital.
  const others = [core.replaceAll('+', ' '), core.replaceAll('ß', 'ss'), ...kanaSpellings(core)];
  return others.filter((other) => other !== core && lengthOf(other) > LONGEST_SOLID_NAME);
}

export function spellingsOf(name: string): Spelling[] {
  const whole = foldName(name);
  const core = withoutLegalForm(whole);
  const hasLegalForm = core !== whole;
  const spellings = [spell(whole, false), ...rewritten(core).map((other) => spell(other, hasLegalForm))];
  if (!hasLegalForm) return spellings;
  if (lengthOf(core) > 1) return [...spellings, spell(core, true)];
  return [...spellings, ...USUAL_FORMS.flatMap((form) => [spell(form + core, false), spell(core + form, false)])];
}
