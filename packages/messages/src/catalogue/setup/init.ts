import { message, plural, type Subject } from '../../message.js';

/** What `init` says, with flags or without. */
export const INIT = {
  strictAlone: { en: '--strict goes with --claude', ja: '--strict は --claude とあわせて指定してください' },
  groupAlone: { en: '--group and --members go together', ja: '--group と --members は両方を指定してください' },
  memberTwice: { en: '--members lists a member twice', ja: '--members に同じメンバーが 2 回あります' },
  created: message((file: string) => ({ en: `created ${file}`, ja: `作成     ${file}` })),
  updated: message((file: string) => ({ en: `updated ${file}`, ja: `更新     ${file}` })),
  removed: message((file: string) => ({ en: `removed ${file}`, ja: `削除     ${file}` })),
  kept: message((file: string) => ({ en: `kept    ${file}`, ja: `変更なし ${file}` })),
  ownNamesAdded: message((count: number, file: string) => ({
    en: `${plural(count, 'name')} added to own.names in ${file}`,
    ja: `${file} の own.names に名前を ${count} 件追加しました`,
  })),
} satisfies Subject;

/** What to do after `init`. `flag` names the group. */
export const NEXT_STEPS = {
  heading: { en: '\nNext:', ja: '\n次にできること:' },
  makeGroup: {
    en: 'List your projects as a group: sumikeshi groups add GROUP MEMBER...',
    ja: '案件をグループにまとめる: sumikeshi groups add GROUP MEMBER...',
  },
  pickNames: message((flag: string) => ({
    en: `Pick the names to hide: sumikeshi dict suggest ${flag}`,
    ja: `伏せる名前を選ぶ: sumikeshi dict suggest ${flag}`,
  })),
  review: message((flag: string) => ({
    en: `Have a model find the rest, after asking you: sumikeshi review ${flag}`,
    ja: `残りの名前を言語モデルに探させる（送る前に確認します）: sumikeshi review ${flag}`,
  })),
  search: message((flag: string) => ({
    en: `Search: sumikeshi search "認証" ${flag}`,
    ja: `検索する: sumikeshi search "認証" ${flag}`,
  })),
  report: message((flag: string) => ({
    en: `Search, and see the results as a page: sumikeshi search "…" ${flag} --open`,
    ja: `検索結果をページで見る: sumikeshi search "…" ${flag} --open`,
  })),
  show: message((flag: string) => ({
    en: `Read a result in full: sumikeshi show ID ${flag}`,
    ja: `結果の全文を読む: sumikeshi show ID ${flag}`,
  })),
  clientPageInClaude: message((group: string) => ({
    en: `Make a page for this client, in Claude Code:\n    /harness-plan-brief "…" --cross-project-group ${group} --for-client`,
    ja: `この案件の顧客に渡すページを、Claude Code で作る:\n    /harness-plan-brief "…" --cross-project-group ${group} --for-client`,
  })),
  clientPage: {
    en: 'Make a page for this client, from a brief of your own:\n    sumikeshi render --template plan-brief --data brief.json --for-client --out proposal.html',
    ja: 'この案件の顧客に渡すページを、提案のデータから作る:\n    sumikeshi render --template plan-brief --data brief.json --for-client --out proposal.html',
  },
  correct: {
    en: 'Put a mistake right: sumikeshi allow WORD, dict add NAME or dict remove NAME',
    ja: '伏せすぎや伏せ残しを直す: sumikeshi allow WORD、dict add NAME、dict remove NAME',
  },
  check: {
    en: 'Look for other clients in this repository: sumikeshi check',
    ja: 'このリポジトリにほかの顧客の名前がないか調べる: sumikeshi check',
  },
  preferGlobal: {
    en: 'The groups file and the dictionary name other clients. `init --global` puts them in ~/.claude.',
    ja: 'グループ定義と辞書には、ほかの顧客の名前が入ります。`init --global` なら ~/.claude に置けます。',
  },
  checkHistory: {
    en: 'See what the repository holds already: sumikeshi check',
    ja: 'すでにリポジトリに入っている名前を調べる: sumikeshi check',
  },
  doctor: { en: 'Check the set-up: sumikeshi doctor', ja: '設定を点検する: sumikeshi doctor' },
} satisfies Subject;
