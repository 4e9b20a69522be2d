// Where a guess starts and ends. The tagger errs towards hiding too much, so these take words back.
import type { Range } from '@sumikeshi/text';
import type { WordLists } from '../vocabulary/word-lists.js';
import { LONGEST_PHRASE } from '../words/phrase-index.js';
import { isJapanese, Script } from '../words/scripts.js';
import { isWordEdge, partOfSpeech, surfaceOf, wordAt, type Words } from '../words/words.js';
import { isPlainStretch, TITLE } from './compounds.js';
import { findingAt, type Finding } from './finding.js';
import { isOnlyLegalForm } from './legal-forms.js';

const PERSON_NAME = '名詞,固有名詞,人名';
const SHORTEST = 2;

const HONOURED = /^(?:様|さん|御中|社|株式会社|\(株\))/;
const PARTICLE = /^ ?(?:[のはがをにでとへも]|だ|から|より|ですか?|でした)$/;
const OPEN_REMARK = /^([^()]{2,}?) ?\( ?([^()]{2,})$/;
const ENDS_IN_TITLE = new RegExp(`(?<![ぁ-ゖ])(?![ぁ-ゖ])${TITLE}$`);

/** 株式会社ノライ代表 is a firm's name, and then what someone is called. */
function withoutTitle(words: Words, finding: Finding): Finding {
  const end = finding.end - (ENDS_IN_TITLE.exec(words.text.slice(finding.start, finding.end))?.[0].length ?? 0);
  return finding.type === 'org' && end - finding.start >= SHORTEST && isWordEdge(words, end)
    ? { ...finding, end }
    : finding;
}

/** Grammar is no part of a name. After hiragana only a whole noun shows where that starts. */
function withoutGrammar(words: Words, finding: Finding): Finding {
  const first = wordAt(words, finding.start);
  let last = wordAt(words, finding.end - 1);
  const isGrammar = (index: number): boolean =>
    isJapanese(words.scripts[index]!) && partOfSpeech(words, index).startsWith('助');
  const endsName = (index: number): boolean =>
    !/[ぁ-ゖ]$/.test(surfaceOf(words, index)) ||
    (partOfSpeech(words, index).startsWith('名詞') && surfaceOf(words, index).length > 2);
  while (last > first && isGrammar(last)) last--;
  const end = Math.min(finding.end, words.ends[last]!);
  const isHonoured = HONOURED.test(words.text.slice(finding.end, finding.end + 4));
  const isPlain = PARTICLE.test(words.text.slice(end, finding.end));
  return isPlain && !isHonoured && endsName(last) && end - finding.start >= SHORTEST ? { ...finding, end } : finding;
}

/** ノライの田中 is a firm and a person, and each must be known by its own name. */
function splitOffPerson(words: Words, finding: Finding): Finding[] {
  const last = wordAt(words, finding.end - 1);
  for (let index = wordAt(words, finding.start) + 1; index < last; index++) {
    if (surfaceOf(words, index) !== 'の' || !partOfSpeech(words, index + 1).startsWith(PERSON_NAME)) continue;
    if (words.starts[index]! - finding.start < SHORTEST || words.scripts[index - 1] === Script.Hiragana) continue;
    return [
      { ...finding, end: words.starts[index]! },
      { ...finding, start: words.ends[index]!, type: 'person' },
    ];
  }
  return [finding];
}

/** A remark in brackets is no part of the name before it. It stays hidden, since it may be another name for the same. */
function splitOffRemark(text: string, finding: Finding): Finding[] {
  const [, name, remark] = OPEN_REMARK.exec(text.slice(finding.start, finding.end)) ?? [];
  if (name === undefined || isOnlyLegalForm(name) || isOnlyLegalForm(remark!)) return [finding];
  return [
    { ...finding, end: finding.start + name.length },
    { ...finding, start: finding.end - remark!.length },
  ];
}

export function narrowFinding(words: Words, finding: Finding): Finding[] {
  if (finding.end - finding.start > LONGEST_PHRASE) return [finding];
  return splitOffRemark(words.text, finding)
    .flatMap((name) => splitOffPerson(words, name))
    .map((name) => withoutTitle(words, withoutGrammar(words, name)));
}

/** A known name shows where a guess should have stopped, if a particle and plain words are all that follow it. */
export function withoutSpill(words: Words, guess: Finding, known: readonly Range[], lists: WordLists): Finding {
  const name = findingAt(known, guess.start);
  if (name === undefined || name.end >= guess.end || guess.sure !== undefined) return guess;
  const rest = { start: name.end + 1, end: guess.end };
  const isSpill =
    'のがはをにでと'.includes(words.text[name.end]!) && (rest.start === rest.end || isPlainStretch(words, rest, lists));
  return isSpill ? { ...guess, end: name.end } : guess;
}
