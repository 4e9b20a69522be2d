import type { Subject } from '../../message.js';

/** What every question on a terminal may show. */
export const PROMPTS = {
  tickKeys: {
    en: '↑↓ navigate • space select • a all • i invert • ⏎ submit',
    ja: '↑↓ 移動 • スペース 印を付ける • a すべて • i 反転 • ⏎ 決定',
  },
  chooseKeys: { en: '↑↓ navigate • ⏎ select', ja: '↑↓ 移動 • ⏎ 決定' },
  yesOrNo: { en: 'Type y or n.', ja: 'y か n で答えてください。' },
  yes: { en: 'yes', ja: 'はい' },
  no: { en: 'no', ja: 'いいえ' },
  none: { en: '(none)', ja: '（なし）' },
} satisfies Subject;
