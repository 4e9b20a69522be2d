// In chat and in commit messages people write names without the capitals that the tagger goes by.
import { anyOf, type Range } from '@sumikeshi/text';
import { Listed, ORDINARY, type Lexicon } from '../tagger/lexicon.js';
import { isEnglishWordOrCompound } from '../vocabulary/english.js';
import { isCommonWord, isEverydayWord, isPublic, Public } from '../vocabulary/vocabulary.js';
import type { WordLists } from '../vocabulary/word-lists.js';
import { Script } from '../words/scripts.js';
import { wordAt, type Words } from '../words/words.js';
import { findingAt, type Finding } from './finding.js';

const LETTERS = '[a-zß-öø-ž]{2,20}';
const PARTICLE = anyOf('van von der den de del della di da dos du la le al el bin ibn ter');
/** Two words of prose, and not of a path, an option or a call. Only the first is consumed, since the second may start a name. */
const PAIR = new RegExp(
  String.raw`(?<![\wÀ-ž/.\x60@$=<'-])(?<given>[A-Z]?${LETTERS})(?=(?<rest> (?:${PARTICLE} ){0,2}(?:[od]['’]|[ae]l-)?(?<surname>${LETTERS})(?:-${LETTERS})?)(?![\wÀ-ž/\x60(=@-]|[.:]\w))`,
  'g',
);

/** These are surnames too, but after a name they are verbs. */
const MODAL = /^(?:will|may)$/;

const CONTEXT = 40;
/** What is done only to people. */
const ADDRESSED = anyOf(String.raw`
  (?:talk(?:ed|ing)?|sp(?:oke|eak)|chat(?:ted)?|pair(?:ed|ing)?|me(?:e?t|eting)|call|lunch|agreed|confirmed|check(?:ed)?|sync(?:ed)?)\x20(?:to|with|w/)
  (?:reported|reviewed|requested|approved|suggested|spotted|signed[\x20-]off|authored)[\x20-]by:?
  (?:thanks|kudos|credit|according|assigned|handed(?:\x20over)?|reached\x20out)\x20to
  (?:heard(?:\x20back)?|feedback|approval|reply)\x20from loop(?:ed)?\x20in
  thanks,? thx cc:? ask(?:ed)? told met emailed ping(?:ed)?
`);
const AFTER_ADDRESS = new RegExp(String.raw`\b${ADDRESSED} $`, 'i');
const AFTER_PREPOSITION = /\b(?:from|with|w\/|by|per|for|via) $/i;
const ENDS_PHRASE = /^(?:[.,;)\n]|$| (?:about|re|on|yesterday|today)\b)/;
const BEFORE_DEED = new RegExp(
  String.raw`^(?:['’]s\b| ${anyOf('said says asked wants thinks agreed approved confirmed suggested mentioned prefers owns signed told reviewed')}\b)`,
);

/** How far the word lists take a word for part of a name. */
type Likeness = 'name' | 'name-or-word' | 'unknown' | 'word';

const PERSONAL = Listed.GivenName | Listed.Surname | Listed.FrequentName | Listed.OtherName;

function likenessOf(word: string, lexicon: Lexicon): Likeness {
  const entry = lexicon.entryOf(word);
  const isUsualName = (entry & (Listed.GivenName | Listed.FrequentName)) !== 0 && (entry & Listed.Capitalised) !== 0;
  if (isEverydayWord(word) || isPublic(Public.Tool, word)) return isUsualName ? 'name-or-word' : 'word';
  if (entry & PERSONAL) return entry & (ORDINARY | Listed.Vendor) ? 'name-or-word' : 'name';
  const isKnown = (entry & (ORDINARY | Listed.Vendor | Listed.Organisation | Listed.Product)) !== 0;
  return isKnown || word.length < 4 || isEnglishWordOrCompound(word, lexicon) ? 'word' : 'unknown';
}

/** `mark`, `grant` and `will` are followed by all kinds of words, and `jasper` is not. */
function isUsualWord(word: string): boolean {
  return (
    isEverydayWord(word) || ['ing', `${word.at(-1)}ing`].some((ending) => isCommonWord(word.replace(/e$/, '') + ending))
  );
}

/** Such as `nodetool`, which follows a tool that has a person's name. */
function isSoftwareCompound(word: string): boolean {
  const isTerm = (part: string): boolean => part.length > 3 && isPublic(Public.Word, part);
  return [...word].some((_, cut) => isTerm(word.slice(0, cut)) && isTerm(word.slice(cut)));
}

/** How much the text around a pair of words says that they are a person. */
const Hint = { None: 0, Slight: 1, Clear: 2, Never: 3 } as const;

function hintAround(
  text: string,
  { start, end }: Range,
  tagged: readonly Finding[],
  previous: Range | undefined,
): number {
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  const isListed =
    previous !== undefined &&
    /^(?:,|,? and| &) $/.test(text.slice(previous.end, Math.min(start, previous.end + CONTEXT)));
  if (isListed || AFTER_ADDRESS.test(before) || BEFORE_DEED.test(text.slice(end, end + CONTEXT))) return Hint.Clear;
  return AFTER_PREPOSITION.test(before) || findingAt(tagged, start, end) !== undefined ? Hint.Slight : Hint.None;
}

/** The less the lists know of two words as names, the more the text must say. */
function hintNeeded(given: string, surname: string, lexicon: Lexicon): number {
  const first = likenessOf(given, lexicon);
  const last = first === 'word' ? first : likenessOf(surname, lexicon);
  if (last === 'word' || MODAL.test(surname)) return Hint.Never;
  if (last === 'name-or-word' && !(lexicon.entryOf(surname) & Listed.Surname)) return Hint.Never;
  if (isEverydayWord(given) || (last === 'unknown' && isSoftwareCompound(surname))) return Hint.Clear;
  if (first === 'unknown') return last === 'name' ? Hint.Slight : Hint.Clear;
  const isPlainlyGiven = first === 'name' || !isUsualWord(given);
  if (last === 'name-or-word')
    return isPlainlyGiven && !isUsualWord(surname.replace(/s$/, '')) ? Hint.None : Hint.Clear;
  return isPlainlyGiven || last === 'name' ? Hint.None : Hint.Slight;
}

/** In "spoke to cordelia finch about it", a noun has no other reason to stand between the name and what follows. */
function isNounAsSurname(
  text: string,
  { start, end }: Range,
  given: string,
  surname: string,
  lexicon: Lexicon,
): boolean {
  return (
    ENDS_PHRASE.test(text.slice(end, end + CONTEXT)) &&
    (lexicon.entryOf(surname) & PERSONAL) !== 0 &&
    likenessOf(given, lexicon) === 'name' &&
    !isPublic(Public.Word, surname) &&
    !MODAL.test(surname) &&
    AFTER_ADDRESS.test(text.slice(Math.max(0, start - CONTEXT), start))
  );
}

const personAt = (start: number, end: number): Finding => ({ start, end, type: 'person', reason: 'lower-case-name' });

/** A given name and a surname in lower case, and either of them alone in the same text. `tagged` has the tagger's guesses. */
export function findLowerCaseNames(words: Words, tagged: readonly Finding[], { lexicon }: WordLists): Finding[] {
  const { text } = words;
  const names: Finding[] = [];
  const parts = new Set<string>();
  for (const { index: start, groups } of text.matchAll(PAIR)) {
    const [given, surname] = [groups!.given!.toLowerCase(), groups!.surname!];
    const name = personAt(start, start + given.length + groups!.rest!.length);
    const needed = hintNeeded(given, surname, lexicon);
    const isName =
      needed === Hint.Never
        ? isNounAsSurname(text, name, given, surname, lexicon)
        : hintAround(text, name, tagged, names.at(-1)) >= needed;
    if (!isName || words.scripts[wordAt(words, start)] === Script.Masked) continue;
    names.push(name);
    for (const part of [given, surname]) if (part.length > 2 && !isUsualWord(part)) parts.add(part);
  }
  for (let index = 0; parts.size > 0 && index < words.count; index++) {
    const [start, end] = [words.starts[index]!, words.ends[index]!];
    if (parts.has(text.slice(start, end).toLowerCase())) names.push(personAt(start, end));
  }
  return names;
}
