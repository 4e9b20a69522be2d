import { remembering } from '@sumikeshi/text';
import { LONGEST_SPELLING, readingsOf } from './readings.js';
import { soundOf } from './sounds.js';

/** Part of a name, and the ways that it may sound. */
interface Step {
  readonly length: number;
  readonly sounds: readonly string[];
  /** What has been worked out of the ways to write it: by its initials, and in full for each place. */
  initials?: readonly string[];
  readonly inFull: (readonly string[])[];
}

/** A name to be read aloud. With `wholeOnly`, one that the table of readings has is not also read kanji by kanji. */
interface Spoken {
  readonly name: string;
  readonly wholeOnly: boolean;
  /** The steps from each place that has been reached. A long list of names has more than a memo can hold. */
  steps?: Step[][];
}

const NOT_KANJI = /[^\p{Script=Han}ヶ]+/uy;
/** The second part of a compound may be voiced: 宮 and 川 make みやがわ. */
const VOICED: Readonly<Record<string, string>> = { k: 'g', s: 'z', t: 'd', h: 'b' };

const stepOf = (length: number, sounds: readonly string[]): Step => ({ length, sounds, inFull: [] });
const readStep = remembering((spelling) => stepOf(spelling.length, [...new Set(readingsOf(spelling).map(soundOf))]));
const plainStep = remembering((plain) => stepOf(plain.length, [soundOf(plain)]));
const GA = stepOf(1, ['ga']);

function stepsFrom({ name, wholeOnly }: Spoken, start: number): Step[] {
  NOT_KANJI.lastIndex = start;
  const plain = NOT_KANJI.exec(name)?.[0];
  if (plain !== undefined) return [plainStep(plain)];
  if (wholeOnly && readStep(name).sounds.length > 0)
    return [start === 0 ? readStep(name) : stepOf(name.length - start, readStep(name).sounds)];
  const first = name[start] === '々' ? name.charAt(start - 1) : name[start]!;
  const steps = [name[start] === 'ヶ' ? GA : readStep(first)];
  for (let end = start + 2; end <= Math.min(start + LONGEST_SPELLING, name.length); end++)
    steps.push(readStep(name.slice(start, end)));
  return steps;
}

function vary(sound: string, last: string, isFinal: boolean): string[] {
  const variants = [sound];
  if (last !== '') {
    variants.push(sound.replace(/^[ksth]/, (letter) => VOICED[letter]!).replace(/^d(?=[iu])/, 'z'));
    variants.push(sound.replace(/^h/, 'p'));
    // A long vowel or a double letter is written once.
    if (sound.startsWith(last) || (last === 'o' && sound.startsWith('u'))) variants.push(sound.slice(1));
  }
  // 日 and 光 make にっこう.
  return isFinal ? variants : [...variants, ...variants.map((each) => each.replace(/(?<=.)(?:t[iu]|ku)$/, ''))];
}

/** How one part of a name may be written, after some `letters`, and with more to follow or not. */
type Spelling = (step: Step, letters: string, isFinal: boolean) => readonly string[];

const inFull: Spelling = (step, letters, isFinal) => {
  // Letters are numbered from 1, so that 0 is the start of a name.
  const last = letters === '' ? 0 : letters.charCodeAt(letters.length - 1) - 'a'.charCodeAt(0) + 1;
  return (step.inFull[2 * last + Number(isFinal)] ??= [
    ...new Set(step.sounds.flatMap((sound) => vary(sound, letters.slice(-1), isFinal))),
  ]);
};

/** By the first letter of each syllable, as ならさき is `nrsk`. */
export const byInitials: Spelling = (step) =>
  (step.initials ??= [...new Set(step.sounds.map((sound) => sound.replace(/(?<=[^aiueo])y|[aiueo]/g, '')))].filter(
    (own) => own !== '',
  ));

/** Follows every way to write a name, for as long as `goesOn` agrees, and gives those that reach its end. */
function follow(spoken: Spoken, spell: Spelling, goesOn: (letters: string) => boolean): Set<string> {
  const { length } = spoken.name;
  /** For each place in the name that can be reached, the letters with which it can. */
  const reached: (Set<string> | undefined)[] = [new Set([''])];
  for (let start = 0; start < Math.min(length, reached.length); start++) {
    if (reached[start] === undefined) continue;
    const steps = ((spoken.steps ??= [])[start] ??= stepsFrom(spoken, start).filter(({ sounds }) => sounds.length > 0));
    for (const step of steps) {
      const end = start + step.length;
      reached[start]!.forEach((letters) => {
        const ways = spell(step, letters, end === length);
        for (let way = 0; way < ways.length; way++) {
          const longer = letters + ways[way]!;
          if (goesOn(longer)) (reached[end] ??= new Set()).add(longer);
        }
      });
    }
  }
  return reached[length] ?? new Set();
}

/** The first `count` letters of every way to write a name that agrees with `start`, or all of them where it has fewer. */
export function firstSoundsOf(spoken: Spoken, count: number, spell: Spelling = inFull, start = ''): string[] {
  const cut = new Set<string>();
  const whole = follow(spoken, spell, (letters) => {
    if (start !== '' && !letters.startsWith(start) && !start.startsWith(letters)) return false;
    if (letters.length >= count) cut.add(letters.slice(0, count));
    return letters.length < count;
  });
  return [...cut, ...whole];
}

export function canSound(spoken: Spoken, heard: string): boolean {
  return follow(spoken, inFull, (letters) => heard.startsWith(letters)).has(heard);
}
