import { message, plural, type Subject } from '../../message.js';

/** What `dict` says. It prints names, since the owner asked for them. */
export const DICT = {
  client: { en: 'client', ja: '顧客' },
  person: { en: 'person', ja: '人名' },
  domain: { en: 'domain', ja: 'ドメイン' },
  project: { en: 'project', ja: '案件' },
  withAliases: message((name: string, aliases: string) => ({
    en: `${name} (also ${aliases})`,
    ja: `${name}（別名: ${aliases}）`,
  })),
  added: message((entry: string) => ({ en: `added: ${entry}`, ja: `登録: ${entry}` })),
  extended: message((entry: string) => ({ en: `extended: ${entry}`, ja: `別名を追加: ${entry}` })),
  'already-listed': message((entry: string) => ({ en: `already listed: ${entry}`, ja: `登録済み: ${entry}` })),
  written: message((count: number, file: string) => ({
    en: `${plural(count, 'name')} written to ${file}`,
    ja: `${file} に名前を ${count} 件書き込みました`,
  })),
  thisProject: { en: 'this project', ja: 'この案件' },
  foundIn: message((projects: string) => ({ en: `in ${projects}`, ja: `出現: ${projects}` })),
  clientOf: message((project: string) => ({ en: `the client of ${project}`, ja: `${project} の顧客` })),
  likelyClientOf: message((project: string) => ({
    en: `likely the client of ${project}`,
    ja: `おそらく ${project} の顧客`,
  })),
  guess: { en: 'a guess', ja: '推測' },
  suggestion: message((type: string, name: string, whose: string, evidence: string) => ({
    en: `${type}  ${name}  (${whose}; ${evidence})`,
    ja: `${type}  ${name}  （${whose}、根拠: ${evidence}）`,
  })),
  askNames: { en: 'Tick the names to hide', ja: '伏せる名前に印を付けてください' },
  noSuggestions: { en: 'No unlisted names were found.', ja: '辞書にない名前は見つかりませんでした。' },
  nothingAdded: { en: 'Nothing was added.', ja: '何も登録していません。' },
  more: message((count: number) => ({
    en: `${count} more, less likely. --limit shows them.`,
    ja: `可能性の低い候補が、ほかに ${count} 件あります。--limit で表示できます。`,
  })),
  howToAdd: {
    en: 'Add one with `sumikeshi dict add NAME`, or run this on a terminal to tick them.',
    ja: '`sumikeshi dict add NAME` で登録できます。ターミナルで実行すれば、印を付けて選べます。',
  },
  columnsNotRead: message((columns: string) => ({
    en: `columns not read: ${columns}`,
    ja: `読み込まなかった列: ${columns}`,
  })),
  entries: message((file: string, count: number) => ({
    en: `${file}: ${plural(count, 'entry', 'entries')}`,
    ja: `${file}: ${count} 件`,
  })),
  empty: {
    en: 'No name is listed. Add one with `sumikeshi dict add NAME` or `sumikeshi dict suggest`.',
    ja: '名前が登録されていません。`sumikeshi dict add NAME` か `sumikeshi dict suggest` で登録してください。',
  },
  removed: message((entry: string) => ({ en: `removed: ${entry}`, ja: `削除: ${entry}` })),
  removedAliases: message((aliases: string, name: string, ruleId: string) => ({
    en: `removed: ${aliases}, an alias of ${name}  ${ruleId}`,
    ja: `削除: ${aliases}（${name} の別名）  ${ruleId}`,
  })),
  nothingRemoved: message((file: string) => ({
    en: `Nothing was removed: ${file} has no such name, alias or rule id.`,
    ja: `何も削除していません。${file} に、その名前、別名、ルール ID はありません。`,
  })),
  removedFrom: message((file: string) => ({
    en: `Removed from ${file}. If name detection still hides it, run \`sumikeshi allow WORD\`.`,
    ja: `${file} から削除しました。自動検出でまだ伏せられるなら、\`sumikeshi allow WORD\` を実行してください。`,
  })),
} satisfies Subject;
