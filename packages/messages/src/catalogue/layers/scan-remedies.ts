import { message, type Subject } from '../../message.js';

/** What to do about each thing that the final scan finds. */
export const SCAN_REMEDIES = {
  listedName: {
    en: 'A listed name is still here. Take it out of the template, or pass the text through `sumikeshi redact`.',
    ja: '辞書にある名前が残っています。テンプレートから取り除くか、テキストを `sumikeshi redact` に通してください。',
  },
  privateTag: {
    en: 'Remove the <private> block from the data or the template.',
    ja: 'データかテンプレートから <private> ブロックを取り除いてください。',
  },
  commonWord: {
    en: 'This is an ordinary word. Set final_scan.allow_common_words: true in .claude/rules/sumikeshi.yaml.',
    ja: 'これは一般的な語です。.claude/rules/sumikeshi.yaml で final_scan.allow_common_words: true を設定してください。',
  },
  unknownWord: {
    en: 'If it is a name, add it to the dictionary. If not, list it under allow in .claude/rules/sumikeshi.yaml, with `sumikeshi allow WORD`.',
    ja: '名前であれば辞書に登録してください。名前でなければ、`sumikeshi allow 語` で .claude/rules/sumikeshi.yaml の allow に追加してください。',
  },
  framesTooDeep: message((most: number) => ({
    en: `srcdoc is nested more than ${most} deep`,
    ja: `srcdoc の入れ子が ${most} 段を超えています`,
  })),
  flatten: message((fault: string) => ({ en: `Flatten it: ${fault}.`, ja: `${fault}。構造を単純にしてください。` })),
  unclosedElements: {
    en: 'the page leaves too many formatting elements unclosed',
    ja: 'ページに、閉じていない書式要素が多すぎます',
  },
  templatesTooDeep: {
    en: 'the page has templates nested too deeply',
    ja: 'ページの template 要素の入れ子が深すぎます',
  },
  tooDeep: message((most: number) => ({
    en: `the page is nested more deeply than the limit of ${most} elements`,
    ja: `ページの要素の入れ子が上限の ${most} 段を超えています`,
  })),
  tooDeepForSize: message((most: number, tags: number, usual: number) => ({
    en: `the page is nested more deeply than the limit of ${most} elements for a page of ${tags} tags (${usual} for a small one)`,
    ja: `要素の入れ子が、タグ ${tags} 個のページでの上限 ${most} 段を超えています（小さなページでは ${usual} 段）`,
  })),
  blocked: {
    en: 'Layer 3 final scan detected residue, so nothing was written',
    ja: '最終検査で出してはいけない語句が見つかったため、何も出力しませんでした',
  },
  needsTokenizer: {
    en: 'Install kuromoji: common words are allowed only while name detection runs.',
    ja: 'kuromoji をインストールしてください。一般的な語を通せるのは、名前の自動検出が動いているときだけです。',
  },
} satisfies Subject;
