import { message, plural, type Subject } from '../../message.js';

/** What the `audit` commands print. */
export const AUDIT_TEXT = {
  // The two are as wide as each other, so that the columns after them line up.
  passed: { en: 'passed  ', ja: '通過' },
  withheld: { en: 'withheld', ja: '停止' },
  counts: message((dict: number, ner: number) => ({
    en: `dict ${dict} + NER ${ner}`,
    ja: `辞書 ${dict} + NER ${ner}`,
  })),
  noSearches: { en: 'No searches found.', ja: '該当する検索の記録はありません。' },
  skipped: message((count: number) => ({
    en: `skipped ${plural(count, 'damaged line')}. Run \`sumikeshi audit verify\`.`,
    ja: `壊れた ${count} 行を読み飛ばしました。\`sumikeshi audit verify\` を実行してください。`,
  })),
  damagedLine: message((line: number, problem: string) => ({
    en: `line ${line}: ${problem}`,
    ja: `${line} 行目: ${problem}`,
  })),
  lines: message((valid: number, damaged: number) => ({
    en: `${plural(valid, 'valid line')}, ${damaged} damaged`,
    ja: `正常な行 ${valid}、壊れた行 ${damaged}`,
  })),

  none: { en: 'none yet', ja: 'まだありません' },
  intact: { en: 'intact', ja: '異常なし' },
  accepted: { en: 'no new faults', ja: '新しい異常なし' },
  unchecked: { en: 'cannot be checked', ja: '検証できません' },
  broken: { en: 'broken', ja: '破れています' },
  seals: message((state: string, sealed: number, unsealed: number, unchecked: number) => ({
    en: `seals: ${state} (${sealed} sealed, ${unsealed} unsealed${unchecked > 0 ? `, ${unchecked} unchecked` : ''})`,
    ja: `封印: ${state}（封印済み ${sealed} 行、未封印 ${unsealed} 行${unchecked > 0 ? `、未検証 ${unchecked} 行` : ''}）`,
  })),
  acceptedAt: message((time: string, faulty: number, unchecked: number) => ({
    en: `accepted at ${time}: ${plural(faulty, 'line')} lost or changed${unchecked > 0 ? `, ${unchecked} that could not be checked` : ''}`,
    ja: `${time} に確認済み: 消失または変更 ${faulty} 行${unchecked > 0 ? `、検証できなかったもの ${unchecked} 行` : ''}`,
  })),

  atLines: message((first: number, last: number) =>
    first === last
      ? { en: `line ${first}`, ja: `${first} 行目` }
      : { en: `lines ${first} to ${last}`, ja: `${first}〜${last} 行目` },
  ),
  afterLine: message((line: number) =>
    line === 0 ? { en: 'at the start', ja: '先頭' } : { en: `after line ${line}`, ja: `${line} 行目の後` },
  ),
  written: message((count: number, time: string) =>
    count > 1
      ? { en: `written from ${time}`, ja: `${time} 以降の記録` }
      : { en: `written at ${time}`, ja: `${time} の記録` },
  ),
  changed: message((place: string, count: number, written: string) => ({
    en: `${place}: ${plural(count, 'sealed line was', 'sealed lines were')} edited or removed here (${written})`,
    ja: `${place}: 封印済みの ${count} 行が、ここで書き換えられたか削除されています（${written}）`,
  })),
  removed: message((place: string, count: number, written: string) => ({
    en: `${place}: ${plural(count, 'sealed line was', 'sealed lines were')} removed (${written})`,
    ja: `${place}: 封印済みの ${count} 行が削除されています（${written}）`,
  })),
  moved: message((place: string, written: string) => ({
    en: `${place}: a sealed line is out of order (${written})`,
    ja: `${place}: 封印済みの行の順序が変わっています（${written}）`,
  })),
  sealsMissing: message((place: string, count: number) => ({
    en: `${place}: ${count === 0 ? 'seals' : `the seals of ${plural(count, 'line')}`} are missing, so the log or its seals were cut, rolled back or deleted`,
    ja: `${place}: ${count === 0 ? '' : `${count} 行分の`}封印がありません。ログか封印が、切り詰められたか、巻き戻されたか、削除されています`,
  })),
  sealAltered: message((place: string) => ({
    en: `${place}: a seal was altered, or belongs to another log`,
    ja: `${place}: 封印が書き換えられているか、別のログのものです`,
  })),

  otherKey: {
    en: 'seals cannot be checked, since ~/.claude/sumikeshi/seal.key is missing, damaged or another key than theirs',
    ja: '~/.claude/sumikeshi/seal.key がないか、壊れているか、封印したときの鍵と違うため、封印を検証できません',
  },
  sentence: message((fault: string) => ({ en: `The ${fault}.`, ja: `${fault}。` })),
  ifBroken: {
    en: 'Restore the log and its seals from a backup, or run `sumikeshi audit accept` to record the loss and go on.',
    ja: 'ログと封印をバックアップから復元してください。復元せずに使い続けるには、`sumikeshi audit accept` で消失を記録します。',
  },
  ifUnchecked: {
    en: 'Check the log where it was written, or bring that key here. If it is lost, run `sumikeshi audit accept`.',
    ja: 'ログを書いたマシンで検証するか、その鍵をこのマシンに移してください。鍵をなくした場合は、`sumikeshi audit accept` を実行してください。',
  },
  noAnchor: {
    en: 'This copy of the log has no anchor, so its last lines could have been removed together with their seals.',
    ja: 'このログには末尾の控え（アンカー）がないため、最後の数行が封印ごと削除されていても分かりません。',
  },
  nothingToAccept: { en: 'The seals have no fault to accept.', ja: '封印に、確認が必要な異常はありません。' },
  nowAccepted: {
    en: 'Accepted. `audit verify` and `audit report` will go on saying that this happened.',
    ja: '確認済みとして記録しました。この事実は、今後も `audit verify` と `audit report` に表示されます。',
  },
  pageShows: message((seals: string) => ({
    en: `the page shows "${seals}". Run \`sumikeshi audit verify\` before you hand it over.`,
    ja: `ページには「${seals}」と表示されます。渡す前に \`sumikeshi audit verify\` を実行してください。`,
  })),
} satisfies Subject;
