import type { Finding } from '../names/finding.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import type { Words } from '../words/words.js';
import { around, type Cue } from './cue.js';

const PARTICLE = '(?:[はがをにともへの]|から|より)';
/** A phrase opens after a sign, or after the one particle that follows a word in another script. */
const OPENS = String.raw`(?:(?<![\wぁ-ヿ一-鿿])|(?<=[\wァ-ヿ一-鿿)] ?${PARTICLE}))`;
const ENDING = '(?:っ(?:ちん|ちー?|ぴー?|[きし]ー)|ちん|やん|りん|ぽん|ぴょん)';

const NICKNAME = new RegExp(
  `(?=[ぁ-ゖ][ぁ-ゖー]{0,2}${ENDING})${OPENS}[ぁ-ゖ][ぁ-ゖー]{0,2}?${ENDING}(?=$|[^ぁ-ゖー]|${PARTICLE}|です)`,
  'g',
);
/** Colloquial words with the same endings. */
const NOT_A_NAME = /[こそあど]っち$|(?:[いてたるだ]|ええ)やん$|^(?:ちゃ|すっ)[んか]|^きちん|^きっち/;

function findNicknames({ text }: Words, _: unknown, { isFrequent, isOrdinary }: WordLists): Finding[] {
  return [...text.matchAll(NICKNAME)]
    .filter(({ 0: name }) => !NOT_A_NAME.test(name) && !isFrequent(name) && !isOrdinary(name))
    .map(({ 0: name, index }) => {
      return { start: index, end: index + name.length, type: 'person', reason: 'nickname', sure: 'nickname' };
    });
}

/** A pet name, which is the first kana of a name and a playful ending. */
export const NICKNAMES: Cue = {
  windowsIn: around(NICKNAME),
  find: findNicknames,
  examples: {
    marks: { 検品の担当はのぶっち: 'のぶっち' },
    ignores: ['あっちは後回し。きちんと、どっちも直す'],
  },
};
