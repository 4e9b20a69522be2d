import { message, type Subject } from '../../message.js';

/** The dictionary, the lists of own names and allowed words, and name detection. */
export const NAME_FAULTS = {
  markerHoldsName: message((marker: string) => ({
    en: `a replace_with holds a listed name, so ${marker} is used instead`,
    ja: `辞書にある名前を含む replace_with があるため、代わりに ${marker} を使います`,
  })),
  blankName: { en: 'a name is blank', ja: '名前が空です' },
  severalEntries: message((file: string, count: number) => ({
    en: `${file}: ${count} entries have that name. Give the rule id that \`sumikeshi dict list\` shows.`,
    ja: `${file}: その名前の項目が ${count} 件あります。\`sumikeshi dict list\` に表示されるルール ID で指定してください。`,
  })),
  sharedEntry: {
    en: 'this part of the dictionary is shared through a YAML anchor or alias; edit the file by hand',
    ja: '辞書のこの部分は YAML のアンカーかエイリアスで共有されています。ファイルを直接編集してください',
  },
  unclosedCell: { en: 'a quoted cell is not closed', ja: '引用符で始まるセルが閉じていません' },
  badType: {
    en: 'the type must be client, person or domain (会社, 人名 or ドメイン)',
    ja: '種類には client、person、domain（会社、人名、ドメイン）のどれかを指定してください',
  },
  sheetNotText: {
    en: 'this is not text. Save the sheet as CSV.',
    ja: 'テキストではありません。シートを CSV 形式で保存してください。',
  },
  noNameColumn: {
    en: 'no column is headed as a name. Head one "name", "company", "person", 名前, 会社名 or 氏名.',
    ja: '名前の列が見つかりません。列の見出しを「名前」「会社名」「氏名」、name、company、person のどれかにしてください。',
  },
  noNames: { en: 'it lists no names', ja: '名前が 1 件もありません' },
  noDictionary: message((file: string) => ({
    en: `no dictionary at ${file}, so no listed name is hidden. Run \`sumikeshi init\`.`,
    ja: `${file} に辞書がないため、辞書による伏せ字は行いません。\`sumikeshi init\` を実行してください。`,
  })),
  unknownOwnId: message((item: number) => ({
    en: `item ${item} of own.names is a rule id that no dictionary of yours has. Write the name instead.`,
    ja: `own.names の ${item} 番目は、どの辞書にもないルール ID です。代わりに名前を書いてください。`,
  })),
  ambiguousOwnId: message((item: number) => ({
    en: `item ${item} of own.names is a rule id of both the project's dictionary and the home folder's, and the project's entry is taken. Write the name instead.`,
    ja: `own.names の ${item} 番目のルール ID は案件とホームフォルダの両方の辞書にあり、案件の項目が使われます。代わりに名前を書いてください。`,
  })),
  shortName: {
    en: 'a very short name is hidden inside every word that has it. Consider listing a longer form instead.',
    ja: 'ごく短い名前は、それを含むすべての語の中で伏せられます。もっと長い形での登録を検討してください。',
  },
  sheet: { en: 'the sheet', ja: 'シート' },
  ownNamesAtHome: {
    en: "own names belong to one project. Run this in that project's folder.",
    ja: 'own.names は案件ごとの設定です。その案件のフォルダで実行してください。',
  },
  ownIdReplaced: message((file: string) => ({
    en: `own.names in ${file} had this entry's rule id, and now has its name instead`,
    ja: `${file} の own.names にあったこの項目のルール ID を、名前に置き換えました`,
  })),
  inProject: { en: 'with no --global or --dict', ja: '--global も --dict も付けずに' },
  inHome: { en: 'with --global', ja: '--global を付けて' },
  inFile: { en: 'with --dict', ja: '--dict を付けて' },
  stillHidden: message((because: string) => ({
    en: `the name is still hidden: ${because}`,
    ja: `この名前は引き続き伏せられます: ${because}`,
  })),
  byOtherEntry: message((because: string) => ({
    en: `${because}. \`sumikeshi explain\` names the entry.`,
    ja: `${because}。該当する項目は \`sumikeshi explain\` で確認できます。`,
  })),
  byOtherDictionary: message((because: string, flags: string) => ({
    en: `${because}. Remove it by name, ${flags}: a rule id means another entry there.`,
    ja: `${because}。${flags}、名前を指定して削除してください。同じルール ID でも、その辞書では別の項目を指します。`,
  })),
  notAllowable: message((number: number, because: string) => ({
    en: `nothing was written, since word ${number} cannot be allowed: ${because}.`,
    ja: `${number} 番目の語は許可できないため、何も書き込んでいません: ${because}。`,
  })),
  unlistFirst: message((refusal: string) => ({
    en: `${refusal} If it is no one's name, run \`sumikeshi dict remove\` first.`,
    ja: `${refusal}誰の名前でもなければ、先に \`sumikeshi dict remove\` を実行してください。`,
  })),
  blankWord: { en: 'a word is blank', ja: '語が空です' },
  stillAllowed: message((file: string) => ({
    en: `the word is still allowed here, since ${file} has it too`,
    ja: `${file} にも同じ語があるため、この案件では引き続き許可されます`,
  })),
  tokenizerDisabled: {
    en: 'disabled by CCH_NER_DISABLE_TOKENIZER',
    ja: 'CCH_NER_DISABLE_TOKENIZER で無効になっています',
  },
  foreignEvidence: { en: 'evidence must come from `study`', ja: 'evidence には `study` の戻り値を渡してください' },
  modelDamaged: message((file: string) => ({
    en: `The name model (${file}) is missing or damaged. Reinstall sumikeshi.`,
    ja: `名前検出のモデル（${file}）がないか、壊れています。sumikeshi をインストールし直してください。`,
  })),
  tokenizerUnloadable: {
    en: 'the dictionary of kuromoji 0.1.2 cannot be loaded',
    ja: 'kuromoji 0.1.2 の辞書を読み込めません',
  },
  reinstall: message((fault: string) => ({
    en: `${fault}. Reinstall sumikeshi.`,
    ja: `${fault}。sumikeshi をインストールし直してください。`,
  })),
  tokenizerMissing: { en: 'kuromoji is not installed', ja: 'kuromoji がインストールされていません' },
  noWebAssembly: {
    en: 'name detection needs WebAssembly, which cannot start here. Under a limit on virtual memory (ulimit -v), set NODE_OPTIONS=--disable-wasm-trap-handler.',
    ja: '名前の自動検出には WebAssembly が必要ですが、この環境では起動できません。仮想メモリに制限（ulimit -v）がある場合は、NODE_OPTIONS=--disable-wasm-trap-handler を設定してください。',
  },
  cannotSuggest: {
    en: 'tokenizer unavailable, so no name can be suggested',
    ja: '形態素解析器を使えないため、名前の候補を挙げられません',
  },
  emptyDictionaries: {
    en: 'every dictionary is empty, so a name is hidden only if it is detected. List your clients with the `dict add` command in your own terminal, or copy in the dictionary that you used with the shell scripts.',
    ja: '辞書がすべて空のため、自動で検出できた名前しか伏せません。ご自分のターミナルで `dict add` コマンドを使って顧客を登録するか、シェルスクリプトで使っていた辞書をコピーしてください。',
  },
  tokenizerRequired: message((reason: string) => ({
    en: `tokenizer unavailable (${reason}), and ner.required is set`,
    ja: `ner.required が設定されていますが、形態素解析器を使えません（${reason}）`,
  })),
  openBlock: {
    en: 'a <private> block lacks one of its tags, so everything up to that end of the text was removed with it',
    ja: '<private> ブロックのタグが片方しかないため、テキストのその側の端までをまとめて取り除きました',
  },
  input: { en: 'input', ja: '入力' },
} satisfies Subject;
