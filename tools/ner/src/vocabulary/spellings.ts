const E_ROW = 'エケセテネヘメレゲゼデベペェ';
const O_ROW = 'オコソトノホモヨロゴゾドボポォョ';
/** The letters after which a final ー stands for English -er, -or or -y, and comes and goes with house style. */
const BEFORE_OPTIONAL_BAR = 'アカサタナマヤラワガザダバパァャィリジシピニミ';

/** A shorter word respelt is too likely to be something else. */
const SHORTEST_RESPELT = 4;

const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [new RegExp(`(?<=.{3})(?<=[${BEFORE_OPTIONAL_BAR}])ー$`, 'g'), ''],
  [new RegExp(`(?<=[${BEFORE_OPTIONAL_BAR}])$`, 'g'), 'ー'],
  [new RegExp(`(?<=[${E_ROW}])ー`, 'g'), 'イ'],
  [new RegExp(`(?<=[${E_ROW}])イ`, 'g'), 'ー'],
  [new RegExp(`(?<=[${O_ROW}])ウ$`, 'g'), 'ー'],
  [/(?<=[ドロ])ー$/g, 'ウ'],
  [/(?<=[タザバダサ])ー(?=[ァ-ヶ]{3})/g, ''],
  [/(?<=[イィ])ア/g, 'ヤ'],
  [/(?<=[イィ])ヤ/g, 'ア'],
];

/** A word and the other ways in which people spell it: サーバー and サーバ, メール and メイル, ウィンドウ and ウィンドー. */
export function spellingsOf(word: string): Set<string> {
  const spellings = new Set([word]);
  if (word.length < SHORTEST_RESPELT) return spellings;
  for (const [pattern, replacement] of RESPELLINGS) {
    for (const spelling of [...spellings]) spellings.add(spelling.replace(pattern, replacement));
  }
  return spellings;
}
