// A search hides every short form of a name, since hiding too much costs little. A guard stops a commit, so it looks only
// for the forms that can hardly mean anything else. It has no tokenizer.
import { fold, type Range } from '@sumikeshi/text';
import { withoutLegalForm } from '../names/legal-forms.js';
import { Listed, loadLexicon, MEANING_SHIFT, ORDINARY, type Lexicon } from '../tagger/lexicon.js';
import { isCommonKatakana, isKatakanaWord } from '../vocabulary/vocabulary.js';
import { isLongEnough, shortFormsOf } from './short-forms.js';

const JAPANESE = /^[\p{sc=Han}ぁ-ゖァ-ヶー・]+$/u;
const KATAKANA = /^[ァ-ヶー]+$/;
/** These turn up across the particles and endings of any sentence. */
const SHORT_WITH_HIRAGANA = /^(?=.*[ぁ-ゖ]).{0,3}$|^[ぁ-ゖー]{4}$/;
/** No word starts with these, so the name was cut in the wrong place. */
const MID_WORD = /^[ンッーァィゥェォャュョ]/;
const ANYONES = ORDINARY | Listed.FrequentWord | Listed.Vendor | Listed.Party | Listed.FrequentName;
/** With a name's first or last kanji these may spell a word, as in 東和用, but the name is far likelier. */
const BESIDE_A_NAME = { before: '旧元前', after: '用側様社殿製版向' };
/** How far a word that a match cuts may reach beyond it. */
const REACH = 4;
/** How much of the text is looked at, which in a URL has nine characters for each letter. */
const AROUND = 90;

let loaded: Lexicon | undefined;
const lexicon = (): Lexicon => (loaded ??= loadLexicon());

/** Only the places that most people know have a kind of meaning in the lexicon. */
function isWellKnownPlace(word: string): boolean {
  const entry = lexicon().entryOf(word);
  // 日立 is a town too, but only a general dictionary's entry, as for 明治, outweighs its being a company.
  const isCompany = (entry & (Listed.Organisation | Listed.Capitalised)) === Listed.Organisation;
  return (entry & Listed.Place) !== 0 && entry >>> MEANING_SHIFT !== 0 && !isCompany;
}

const isWord = (word: string): boolean => (lexicon().entryOf(word) & ORDINARY) !== 0;

/** An English plural, such as パートナーズ, is as ordinary as its word. */
function isAnyones(word: string): boolean {
  const isListed = (lexicon().entryOf(word) & ANYONES) !== 0 || isWellKnownPlace(word);
  return isListed || (KATAKANA.test(word) && isKatakanaWord(word.replace(/(?<=...)ズ$/, '')));
}

const cutsOf = (word: string): number[] => Array.from({ length: word.length - 1 }, (_, at) => at + 1);

/** Most coined names can be cut into words. Only one with a word that projects use, such as 新日本, turns up by chance. */
function isPhrase(part: string): boolean {
  const isUsual = (word: string): boolean =>
    isLongEnough(word) && ((lexicon().entryOf(word) & Listed.Software) !== 0 || isWellKnownPlace(word));
  return cutsOf(part)
    .map((at) => [part.slice(0, at), part.slice(at)])
    .some((words) => words.some(isUsual) && (KATAKANA.test(part) ? isCommonKatakana(part) : words.every(isAnyones)));
}

function isDistinctive(part: string): boolean {
  return (
    JAPANESE.test(part) &&
    !MID_WORD.test(part) &&
    !SHORT_WITH_HIRAGANA.test(part) &&
    !isAnyones(part) &&
    !isPhrase(part)
  );
}

/** The coined words of a Japanese company's name: 丸菱 of 東京丸菱商事. 山田商事 and 中央運輸 have none. */
export function distinctivePartsOf(listed: string): string[] {
  const name = withoutLegalForm(fold(listed).text.trim());
  const place = cutsOf(name).findLast((at) => at > 1 && isWellKnownPlace(name.slice(0, at)));
  // Where the lexicon lacks the word for the trade, a change of script shows where it starts.
  const starts = [name, /^\p{sc=Han}+(?=[ -~ァ-ヶ・][^\p{sc=Han}]+$)/u.exec(name)?.[0] ?? name, name.slice(place ?? 0)];
  const forms = [...new Set(starts)]
    .flatMap((start) => [start, ...shortFormsOf(start, 'company', lexicon())])
    .filter((form) => form !== name && isLongEnough(form) && name.includes(form));
  const isShortest = (form: string): boolean => !forms.some((other) => other !== form && form.includes(other));
  return [...new Set(forms)].filter((form) => isShortest(form) && isDistinctive(form));
}

/** Whether the place between two texts is inside a word. `beyond` is the one of them that is outside the match. */
function isInWord(before: string, after: string, beyond: 'before' | 'after'): boolean {
  const sidesIn = (script: RegExp): Record<typeof beyond, string> => ({
    before: new RegExp(`${script.source}*$`, 'u').exec(before)![0],
    after: new RegExp(`^${script.source}*`, 'u').exec(after)![0],
  });
  const katakana = sidesIn(/[ァ-ヶー]/);
  if (katakana.before !== '' && katakana.after !== '')
    return !isCommonKatakana(katakana[beyond]) || isCommonKatakana(katakana.before + katakana.after);
  const kanji = sidesIn(/\p{sc=Han}/u);
  const neighbour = beyond === 'before' ? kanji.before.slice(-2) : kanji.after.slice(0, 2);
  if (neighbour.length === 2 ? isWord(neighbour) : BESIDE_A_NAME[beyond].includes(neighbour)) return false;
  const lengthsOf = (side: string): number[] => cutsOf(`${side.slice(0, REACH)} `);
  return lengthsOf(kanji.before).some((back) =>
    lengthsOf(kanji.after).some((on) => isWord(kanji.before.slice(-back) + kanji.after.slice(0, on))),
  );
}

/** Whether letters that spell such a part belong to the words around them, as エスト does in リクエスト. */
export function isCutFromWords(text: string, { start, end }: Range): boolean {
  const plain = (from: number, to: number): string => fold(text.slice(Math.max(0, from), to)).text;
  const [lead, part, tail] = [plain(start - AROUND, start), plain(start, end), plain(end, end + AROUND)];
  // Kanji are spaced out for looks, but katakana with a gap in them are the ends of two words.
  if (!JAPANESE.test(part)) return /[ァ-ヶー][^\p{L}]+[ァ-ヶー]/u.test(part);
  const reaches = Array.from({ length: REACH + 1 }, (_, length) => length);
  const isInLongerWord = reaches.some((back) =>
    reaches.some((on) => isWord(lead.slice(Math.max(0, lead.length - back)) + part + tail.slice(0, on))),
  );
  return isInLongerWord || isInWord(lead, part + tail, 'before') || isInWord(lead + part, tail, 'after');
}
