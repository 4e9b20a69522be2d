import { message, type Subject } from '../../message.js';

/** Why a word is hidden or shown, whatever `allow` says. Each ends a sentence about the word, and holds no name. */
export const HIDING_CAUSES = {
  privateBlock: { en: 'it is a private block', ja: '非公開ブロックです' },
  withheld: {
    en: "its project's review withholds it. Its line is under withheld in sumikeshi-review.yaml",
    ja: 'その案件のレビューで非開示とされています。sumikeshi-review.yaml の withheld に該当する行があります',
  },
  credential: {
    en: 'it is a credential, and a rule file is no place for one',
    ja: '認証情報です。設定ファイルに書くべきものではありません',
  },
  contactDetail: { en: 'it is a contact detail, which is always hidden', ja: '連絡先は常に伏せます' },
  holdsMember: {
    en: 'it has the name or path of a member of a group',
    ja: 'グループのメンバーの名前かパスを含んでいます',
  },
  memberDictionary: { en: "a member's own dictionary lists it", ja: 'メンバーの辞書に登録されています' },
  memberOwnNames: { en: "a member's own.names has it", ja: 'メンバーの own.names に登録されています' },
  memberPattern: { en: "it matches one of a member's hide.patterns", ja: 'メンバーの hide.patterns に一致します' },
  rulesUnreadable: {
    en: "the groups file or a member's rule file may list it, and cannot be read (run `sumikeshi doctor`)",
    ja: 'グループ定義かメンバーの設定ファイルに登録されている可能性がありますが、読み込めません（`sumikeshi doctor` を実行してください）',
  },
  listed: message((file: string) => ({
    en: `${file} lists it or a part of it`,
    ja: `${file} に、この語かその一部が登録されています`,
  })),
  pattern: {
    en: 'it matches one of hide.patterns in sumikeshi.yaml',
    ja: 'sumikeshi.yaml の hide.patterns に一致します',
  },
  ownName: {
    en: "own.names has it, so it shows in this project's own text only",
    ja: 'own.names に登録されているため、この案件の文章でだけ表示されます',
  },
  isMember: { en: 'it is the name or path of a member of the group', ja: 'グループのメンバーの名前かパスです' },
  partOfText: {
    en: 'it is found as part of the text around it, which allowing a word does not change',
    ja: '前後の文章の一部として検出されるため、語を許可しても変わりません',
  },
  partOfName: {
    en: 'it makes a listed name together with the text around it',
    ja: '前後の文字と合わせると、辞書にある名前になります',
  },
  underOwnNames: {
    en: "it belongs to a name under own.names in this project's sumikeshi.yaml. Take that name out",
    ja: 'この案件の sumikeshi.yaml の own.names にある名前の一部です。その名前を外してください',
  },
} satisfies Subject;
