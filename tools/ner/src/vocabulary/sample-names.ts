import { hasTag, KATAKANA_WORD, toKatakana, type Entry } from './sources.js';

const FULL_NAMES = 50_000;
/** Primes, so that stepping through two lists pairs them differently each time round. */
const SURNAME_STEP = 7919;
const GIVEN_NAME_STEP = 104_729;

const COINED_HEADS =
  'ノラ ゼル アク ミラ トレ ルミ カイ ソラ ネク ヴェル フィ オル リン サン テラ コア プロ メタ エル マル'.split(' ');
const COINED_TAILS = 'イ ビア ティス リオ ナス ックス ヴィオ リア ント ノス シア ディア モア ゼン フィス'.split(' ');
const TRADES = ['', ...'システム テック ソフト デザイン ネット ラボ データ サービス ホールディングス'.split(' ')];

/** Katakana names of several kinds, none of which should pass as common words. */
export function sampleNames(names: readonly Entry[]): Record<string, string[]> {
  const written = (tag: RegExp): string[] => {
    const spellings = names.filter((entry) => hasTag(entry, tag)).map((entry) => entry.written.replaceAll('・', ''));
    return [...new Set(spellings)].filter((name) => KATAKANA_WORD.test(name));
  };
  const readings = (tag: RegExp): string[] =>
    names
      .filter((entry) => /[一-鿿]/.test(entry.written) && hasTag(entry, tag))
      .map(({ reading }) => toKatakana(reading));
  const surnames = readings(/^s$/);
  const givenNames = readings(/^[gfm]$/);
  const pick = (list: readonly string[], index: number): string => list[index % list.length]!;
  return {
    'people in enamdict': written(/^[sgfmhu]$/),
    'places in enamdict': written(/^p$/),
    'companies in enamdict': written(/^c$/),
    'Japanese full names': Array.from(
      { length: FULL_NAMES },
      (_, index) => pick(surnames, index * SURNAME_STEP) + pick(givenNames, index * GIVEN_NAME_STEP),
    ),
    'surnames with a trade': surnames.map((surname, index) => surname + pick(TRADES.slice(1), index)),
    'invented companies': COINED_HEADS.flatMap((head) =>
      COINED_TAILS.flatMap((tail) => TRADES.map((trade) => head + tail + trade)),
    ),
  };
}
