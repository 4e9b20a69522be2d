import { remembering } from '../memo.js';
import { LONGEST_SPELLING, readingsOf } from './readings.js';
import { soundOf } from './sounds.js';

/** Part of a name, from some place in it up to `end`, and the ways that it may sound. */
interface Step {
  readonly end: number;
  readonly sounds: readonly string[];
}

/** A name to be read aloud. With `wholeOnly`, one that the table of readings has is not also read kanji by kanji. */
interface Spoken {
  readonly name: string;
  readonly wholeOnly: boolean;
}

const NOT_KANJI = /[^\p{Script=Han}ヶ]+/uy;
/** The second part of a compound may be voiced: 宮 and 川 make みやがわ. */
const VOICED: Readonly<Record<string, string>> = { k: 'g', s: 'z', t: 'd', h: 'b' };

const soundsOf = remembering((spelling) => [...new Set(readingsOf(spelling).map(soundOf))]);
const variantsBySound = remembering((): string[][] => []);

function stepsFrom({ name, wholeOnly }: Spoken, start: number): Step[] {
  NOT_KANJI.lastIndex = start;
  const plain = NOT_KANJI.exec(name)?.[0];
  if (plain !== undefined) return [{ end: start + plain.length, sounds: [soundOf(plain)] }];
  if (wholeOnly && soundsOf(name).length > 0) return [{ end: name.length, sounds: soundsOf(name) }];
  return Array.from({ length: Math.min(LONGEST_SPELLING, name.length - start) }, (_, more) => {
    const spelling = name.slice(start, start + more + 1);
    const repeated = spelling === '々' ? name.charAt(start - 1) : spelling;
    return { end: start + more + 1, sounds: spelling === 'ヶ' ? ['ga'] : soundsOf(repeated) };
  });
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

/** A part as it may sound after `last`, the letter before it, and with more to follow or not. */
function variantsOf(sound: string, last: string, isFinal: boolean): string[] {
  const byPlace = variantsBySound(sound);
  // Letters are numbered from 1, so that 0 is the start of a name.
  const place = 2 * (last === '' ? 0 : last.charCodeAt(0) - 'a'.charCodeAt(0) + 1) + Number(isFinal);
  return (byPlace[place] ??= [...new Set(vary(sound, last, isFinal))]);
}

/** How one part of a name may be written, after the letter `last`, and with more to follow or not. */
type Spelling = (sound: string, last: string, isFinal: boolean) => readonly string[];

/** By the first letter of each syllable, as ならさき is `nrsk`. */
export const byInitials: Spelling = (sound) =>
  [sound.replace(/(?<=[^aiueo])y|[aiueo]/g, '')].filter((own) => own !== '');

/** Follows every way to write a name, for as long as `goesOn` agrees, and gives those that reach its end. */
function follow(spoken: Spoken, spell: Spelling, goesOn: (letters: string) => boolean): Set<string> {
  const { length } = spoken.name;
  /** For each place in the name, the letters with which it can be reached. */
  const reached = Array.from({ length: length + 1 }, (_, at) => new Set(at === 0 ? [''] : []));
  for (let start = 0; start < length; start++) {
    for (const { end, sounds } of reached[start]!.size === 0 ? [] : stepsFrom(spoken, start)) {
      for (const letters of reached[start]!) {
        for (const sound of sounds) {
          for (const more of spell(sound, letters.slice(-1), end === length)) {
            if (goesOn(letters + more)) reached[end]!.add(letters + more);
          }
        }
      }
    }
  }
  return reached[length]!;
}

/** The first `count` letters of every way to write a name, or all of them where it has fewer. */
export function firstSoundsOf(spoken: Spoken, count: number, spell: Spelling = variantsOf): string[] {
  const cut = new Set<string>();
  const whole = follow(spoken, spell, (letters) => {
    if (letters.length >= count) cut.add(letters.slice(0, count));
    return letters.length < count;
  });
  return [...cut, ...whole];
}

export function canSound(spoken: Spoken, heard: string): boolean {
  return follow(spoken, variantsOf, (letters) => heard.startsWith(letters)).has(heard);
}
