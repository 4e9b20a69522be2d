import { fold, SumikeshiError } from '@sumikeshi/text';
import { kanjiTerms, linkedKanjiTerm } from './kanji-terms.js';
import { katakanaTerms } from './katakana-terms.js';
import { latinTerms } from './latin-terms.js';
import { WEAK_WEIGHT, type Term } from './term.js';

type Script = 'kanji' | 'hiragana' | 'katakana' | 'latin';

interface Run {
  readonly script: Script;
  readonly text: string;
  /** Whether it follows the run before with nothing between. */
  readonly attached: boolean;
}

const LONGEST_QUERY = 10_000;
const MOST_TERMS = 128;
const RUN = new RegExp(
  [
    String.raw`(?<kanji>\p{Script=Han}{1,32})`,
    '(?<hiragana>[ぁ-ゖ][ぁ-ゖー]{0,31})',
    '(?<katakana>[ァ-ヺ][ァ-ヺー]{0,31})',
    String.raw`(?<latin>(?:(?![\p{Script=Han}\u3040-\u30ff])[\p{L}\p{N}\p{M}]){1,128}(?:\+\+|#(?!\d))?)`,
  ].join('|'),
  'gu',
);
const LEADING_PARTICLE = /^(?:について|から|まで|[のをはがにでと])/;
const TRAILING_PARTICLE = /(?:について|とは|[のをはがにでと])$/;
const FILLER_START = /^(?:[こそあど][れのこちうん]|な[にんぜる]|い[つま]|すべて|ほか|おすすめ|ちょっと|できる)/;
const SHORTEST_HIRAGANA_WORD = 3;

function runsOf(query: string): Run[] {
  let previousEnd = -1;
  return [...query.matchAll(RUN)].map((match) => {
    const [script] = Object.entries(match.groups!).find(([, text]) => text !== undefined)!;
    const attached = match.index === previousEnd;
    previousEnd = match.index + match[0].length;
    return { script: script as Script, text: match[0], attached };
  });
}

/** Hiragana is mostly grammar. What is left without its particles may be a word such as ふりがな. */
function hiraganaTerms({ text, attached }: Run, alone: boolean): Term[] {
  if (attached && !LEADING_PARTICLE.test(text)) return [];
  const rest = attached ? text.replace(LEADING_PARTICLE, '') : text;
  const words = rest.split('を').map((word) => word.replace(TRAILING_PARTICLE, ''));
  const long = words.filter((word) => word.length >= SHORTEST_HIRAGANA_WORD);
  // Before a particle, and not after another word, it is a noun.
  const isNoun = !attached && TRAILING_PARTICLE.test(text) && !FILLER_START.test(text);
  return (long.length === 0 && alone ? [text] : long).map((word) => ({
    pattern: new RegExp(word, 'g'),
    weight: isNoun ? 1 : WEAK_WEIGHT,
    weak: !isNoun,
  }));
}

function termsAt(runs: readonly Run[], index: number): Term[] {
  const run = runs[index]!;
  if (run.script === 'latin') return latinTerms(run.text);
  if (run.script === 'katakana') return katakanaTerms(run.text);
  if (run.script === 'hiragana')
    return hiraganaTerms(
      run,
      runs.every(({ script }) => script === 'hiragana'),
    );
  const [next, afterNext] = [runs[index + 1], runs[index + 2]];
  const kana = next?.attached && next.script === 'hiragana' ? next.text : '';
  const linked =
    afterNext?.attached && afterNext.script === 'kanji' ? linkedKanjiTerm(run.text, kana, afterNext.text) : undefined;
  return [...kanjiTerms(run.text, kana), ...(linked ? [linked] : [])];
}

/** What to look for. When a query has only weak terms, they are all that the user has asked for, and so they count. */
export function parseQuery(query: string): Term[] {
  if (query.length > LONGEST_QUERY) {
    throw SumikeshiError.of('query-too-long', `the query is longer than the limit of ${LONGEST_QUERY} characters`);
  }
  const runs = runsOf(fold(query).text);
  const all = runs.flatMap((_, index) => termsAt(runs, index));
  const distinct = new Map<string, Term>();
  for (const term of [...all.filter(({ weak }) => !weak), ...all.filter(({ weak }) => weak)]) {
    if (distinct.size < MOST_TERMS && !distinct.has(term.pattern.source)) distinct.set(term.pattern.source, term);
  }
  const terms = [...distinct.values()];
  return terms.every(({ weak }) => weak) ? terms.map((term) => ({ ...term, weak: false })) : terms;
}
