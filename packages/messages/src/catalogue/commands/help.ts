// All the Japanese of `--help`. An option's choices and default are added to its text, unless that ends in （既定: …）.

type Texts = Readonly<Record<string, string>>;

export interface CommandHelp {
  readonly about: string;
  /** By the argument's name. */
  readonly arguments?: Texts;
  /** By the long flag. */
  readonly options?: Texts;
  readonly footer?: string;
}

/** Commander's own words. */
export const HELP_WORDS = {
  titles: { 'Usage:': '使い方:', 'Arguments:': '引数:', 'Options:': 'オプション:', 'Commands:': 'コマンド:' } as Texts,
  placeholders: { '[options]': '[オプション]', '[command]': '[コマンド]' } as Texts,
  examples: '例:',
  choices: '選択肢',
  default: '既定',
  helpCommand: 'コマンドのヘルプを表示する',
} as const;

/** The options that every command has. */
export const SHARED_HELP: Texts = {
  '--cwd': 'このフォルダを起点に案件のルートを探す',
  '--show': 'ターミナル以外に出力するときも、警告やエラーに名前とパスを表示する',
  '--help': 'ヘルプを表示する',
};

const FORMAT = '出力形式（既定: text）';
const OUT = 'このファイルに書き出す';
const LANGUAGE = 'ページの言語（既定: 日本語を含むなら ja）';
const INPUT_FILE = '読み込むファイル。- なら標準入力';
const ONLY_DICTIONARY = '案件とホームフォルダの辞書の代わりに、この辞書だけを使う';
const GROUP_NAME = 'グループ名';
const MEMBERS = '同じ階層にあるフォルダの名前か、パス';
const WHICH_DICTIONARY: Texts = {
  '--global': 'ホームフォルダの辞書に書き込む。辞書がそこにしかなければ省略できる',
  '--dict': 'この辞書に書き込む',
};
const WHICH_GROUPS_FILE: Texts = {
  '--global': 'ホームフォルダのグループ定義に書き込む',
  '--yaml': 'このファイルに書き込む',
};

const AUDIT_PERIOD: Texts = { '--since': 'この日（UTC）以降の検索に絞る', '--until': 'この日（UTC）以前の検索に絞る' };

function exitCodes(...lines: string[]): string {
  return ['終了コード:', ...lines].join('\n  ');
}

/** By the words after `sumikeshi`. */
export const COMMAND_HELP: Readonly<Record<string, CommandHelp>> = {
  '': {
    about: 'ほかの案件で決めたことを、他社の名前を伏せて検索する',
    options: { '--version': 'バージョンを表示する' },
    footer: exitCodes('0  正常終了', '1  出力を止めた、設定に誤りがある、または処理に失敗した', '2  使い方の誤り'),
  },
  search: {
    about: '過去に決めたことを、この案件から、または名前を伏せてグループから検索する',
    arguments: { query: '検索語または文。日本語でも英語でもよい。"…" は語句、-語 は除外' },
    options: {
      '--cross-project-group': 'このグループのメンバーを検索する。名前を伏せ、監査ログに 1 行残す',
      '--also': '検索語の言い換え。結果はまとめて順位付けする。複数回指定できる',
      '--kind': '種類で絞る',
      '--from': '一つの案件の結果に絞る。Project_A などのラベル、この案件は .',
      '--since': 'この日以降のものに絞る。書式は YYYY-MM-DD',
      '--until': 'この日以前のものに絞る',
      '--source': '検索する記録の読み込み元（既定: 設定ファイルの値）',
      '--semantic': 'harness-mem が意味の近さだけで見つけた結果も残す',
      '--limit': '表示する件数の上限。最大 100（既定: 5）',
      '--format': '出力形式（既定: --out の拡張子で判断し、なければ text）',
      '--out': OUT,
      '--open': 'ページをブラウザで開く',
      '--lang': LANGUAGE,
    },
  },
  show: {
    about: '検索結果の全文を読む',
    arguments: { id: '検索結果に付いている ID' },
    options: {
      '--cross-project-group': '検索したときのグループ。名前を伏せ、監査ログに 1 行残す',
      '--whole': '該当する節だけでなく、メモ全体を表示する',
      '--where': '本文の代わりに、メモの実際のパスと行番号を伏せずに表示する',
      '--format': FORMAT,
    },
  },
  index: {
    about: '次の検索で待たずに済むよう、メモの索引をいま作る',
    options: { '--cross-project-group': 'このグループのメンバーの索引も作る' },
  },
  check: {
    about: 'このリポジトリや納品物に、ほかの顧客の名前が入っていないか調べる',
    arguments: { paths: '指定したファイルとフォルダだけを調べる' },
    options: {
      '--staged': 'ステージした変更で追加される内容を調べる',
      '--commits': '各コミットで追加された内容を、メッセージや作者とあわせて調べる。--all ならブランチとタグも調べる',
      '--push': 'push で送られる内容を、pre-push フックの標準入力から読んで調べる',
      '--message': 'commit-msg フックに渡されるコミットメッセージを調べる',
      '--format': FORMAT,
    },
  },
  init: {
    about:
      'ターミナルでは質問に答えて設定する。オプションでも設定ファイルと保護のしくみを導入できる。編集済みの内容は残す',
    options: {
      '--global': '~/.claude に書き込む。すべての案件で使え、どの顧客のリポジトリにも入らない',
      '--group': 'このグループをグループ定義に加える',
      '--members': `そのグループのメンバー。${MEMBERS}をカンマで区切る`,
      '--own': 'この案件の顧客か、その関係者の名前。この案件のメモでは伏せない。複数回指定できる',
      '--claude': 'Claude Code 用の MCP サーバー、スキル、フック、権限ルールも導入・更新する',
      '--strict': '--claude とあわせて指定し、Claude が案件の外を読むことも禁止する',
      '--git-hooks': 'コミットと push のたびに、変更とメッセージを check で調べるようにする',
    },
  },
  review: {
    about: '言語モデルに各案件を一度読ませ、案件を特定できる語を挙げさせる（名前を表示する）',
    options: {
      '--cross-project-group': 'この案件の代わりに、このグループの各案件を対象にする',
      '--yes': '未レビューの文章をすべて、いまレビューに送る',
      '--on-demand': '検索で該当した文章だけを、そのつど送る',
      '--never': '何も送らない',
      '--status': '案件ごとの回答と、レビューの進み具合を表示する',
      '--format': '--status の出力形式（既定: text）',
      '--export': 'この案件の未レビューの文章を、自分で選んだ相手に渡すために出力する',
      '--limit': '--export で、先頭の n 件だけを出力する',
      '--import': 'その返答を保存する。- なら標準入力',
      '--hide': 'この案件のどこにあっても、この語を伏せる',
      '--kind': '--hide で伏せる語の種類（既定: company）',
      '--keep': 'この案件のどこにあっても、この語を残す',
      '--forget': 'この案件のレビューと回答を削除する',
    },
  },
  dict: { about: '必ず伏せる名前の辞書を管理する（名前をそのまま表示）' },
  'dict suggest': {
    about: '辞書にない名前の候補を並べ、印を付けたものを登録する',
    options: {
      ...WHICH_DICTIONARY,
      '--cross-project-group': 'この案件の代わりに、このグループのメモを読む',
      '--limit': '先頭の n 件に絞る（既定: text では 20）',
      '--format': '選択画面を出さず、この形式で一覧を出力する',
    },
  },
  'dict add': {
    about: '名前を登録する。登録済みなら別名を追加する',
    arguments: { name: '登録する名前。正規表現やワイルドカードは使えない' },
    options: {
      ...WHICH_DICTIONARY,
      '--type': '名前の種類',
      '--alias': '別名。複数回指定できる',
      '--replace-with': '代わりに表示する文字列（既定: 未使用のマーカー）',
      '--own': 'この案件の顧客か、その関係者として登録する。この案件のメモでは伏せない',
    },
  },
  'dict import': {
    about: 'CSV や TSV ファイルから名前を取り込む',
    arguments: {
      file: '表計算ソフトで保存したファイル。見出しは「会社名」「氏名」「別名」や name, type, aliases など',
    },
    options: { ...WHICH_DICTIONARY, '--type': 'ファイルに指定がないときの名前の種類' },
  },
  'dict list': {
    about: '案件とホームフォルダの辞書にある名前を一覧表示する',
    options: { '--global': 'ホームフォルダの辞書だけを表示する', '--dict': ONLY_DICTIONARY, '--format': FORMAT },
  },
  'dict remove': {
    about: '辞書の項目、またはその別名を削除する',
    arguments: { name: '項目の名前かルール ID。別名を指定すると、その別名だけを削除する' },
    options: WHICH_DICTIONARY,
  },
  allow: {
    about: '名前と誤検出される語を、伏せずに残す',
    arguments: {
      words: '残す語。大文字・小文字や全角・半角は区別しない。辞書にある名前、連絡先、認証情報は指定できない',
    },
    options: {
      '--global': 'ホームフォルダの許可リストに書き込む。リストがそこにしかないときは省略できる',
      '--local': 'この案件の許可リストに書き込む',
      '--remove': '指定した語を許可リストから外す',
    },
  },
  explain: {
    about: '伏せた語とその理由、伏せずに残すためのコマンドを表示する（名前をそのまま表示）',
    arguments: { file: INPUT_FILE },
    options: {
      '--input': 'このテキストを調べる',
      '--dict': ONLY_DICTIONARY,
      '--cross-project-group': 'このグループの検索と同じく、メンバーの名前、辞書、メモも使って伏せる',
      '--format': FORMAT,
    },
  },
  doctor: { about: '設定全体を点検し、問題があれば直し方を示す' },
  groups: {
    about: 'グループやそのメンバーを JSON で表示する。編集もできる',
    options: {
      '--group': 'このグループのメンバーだけを表示する',
      '--yaml': '案件とホームフォルダのグループ定義の代わりに、このファイルだけを使う',
    },
  },
  'groups add': {
    about: 'グループにメンバーを追加する。グループがなければ作る',
    arguments: { group: GROUP_NAME, members: MEMBERS },
    options: WHICH_GROUPS_FILE,
  },
  'groups remove': {
    about: 'グループからメンバーを外す、またはグループごと削除する',
    arguments: { group: GROUP_NAME, members: '外すメンバーの名前かパス。省略するとグループごと削除する' },
    options: WHICH_GROUPS_FILE,
  },
  redact: {
    about: 'テキストから非公開ブロックを除き、名前を伏せる',
    arguments: { file: INPUT_FILE },
    options: {
      '--input': 'このテキストの名前を伏せる',
      '--stdin': '標準入力から読み込む',
      '--dict': ONLY_DICTIONARY,
      '--layers': '辞書なら dict、自動検出なら ner。両方も指定できる（既定: dict,ner）',
      '--format': '入力の形式（既定: ファイルの拡張子で判断し、なければ text）',
      '--out': OUT,
    },
  },
  scan: {
    about: 'ページやテキストに名前が残っていないか最終検査をする（第 3 層）',
    arguments: { files: '検査するファイル。- なら標準入力' },
    options: {
      '--dict': ONLY_DICTIONARY,
      '--format': '入力の形式（既定: 標準入力と .html ファイルは html、ほかは text）',
      '--allow-common-words': '長いカタカナ語でも、一般的な語なら通す',
    },
  },
  render: {
    about: 'JSON データから HTML ページを作る',
    options: {
      '--template': 'テンプレートのパス、templates/html/ にある名前、または組み込みの plan-brief か search-report',
      '--data': 'JSON ファイル。- なら標準入力',
      '--out': '書き出すページ',
      '--with-redaction': '名前を伏せ、仕上がったページを最終検査にかける',
      '--for-client': '顧客に渡すページを作る。何も置き換えず、ほかの案件の痕跡があれば止める',
      '--client-dict': ONLY_DICTIONARY,
      '--cross-project-group': 'このグループの名前も伏せ、監査ログに 1 行残す',
      '--query': '監査ログにハッシュ値を残す検索語（既定: データの user_request）',
      '--audit-group': '名前を伏せ、別のツールで行った検索としてこのグループ名で監査ログに残す',
      '--audit-members': 'その検索の対象メンバー',
      '--audit-query-hash': 'その検索語の SHA-256',
      '--lang': LANGUAGE,
    },
    footer: exitCodes(
      '1  出力を止めた、または処理に失敗した',
      '2  使い方の誤り',
      '3  テンプレートかデータが見つからない',
      '4  JSON が正しくない',
    ),
  },
  audit: { about: '横断検索の監査ログを表示、検証、追記する' },
  'audit list': {
    about: '検索の記録を古い順に表示する',
    options: {
      '--query': 'この検索語と完全に一致する記録に絞る。照合にはハッシュ値を使う',
      '--group': 'このグループの検索に絞る',
      ...AUDIT_PERIOD,
      '--blocked': '出力を止めた検索と、失敗した検索に絞る',
      '--limit': '最新の n 件に絞る',
      '--format': FORMAT,
      '--file': '案件の監査ログの代わりに、このログを読む',
    },
  },
  'audit verify': {
    about: 'すべての行が壊れておらず、形式どおりで、封印したときのままか確かめる',
    options: { '--file': '案件の監査ログの代わりに、このログを検証する' },
    footer: exitCodes('1  壊れた行か、封印の異常がある', '2  使い方の誤り', '3  封印を検証できない'),
  },
  'audit accept': { about: '封印の異常を確認済みとして記録し、ログを使い続ける' },
  'audit report': {
    about: 'この案件の顧客に見せられる監査レポートを作る',
    options: { ...AUDIT_PERIOD, '--out': '書き出すページ', '--lang': 'ページの言語（既定: 日本語のロケールなら ja）' },
  },
  'audit append': {
    about: '別のツールで行った検索を、監査ログに 1 行追記する',
    options: {
      '--group': GROUP_NAME,
      '--members': '検索したメンバー',
      '--query-hash': '検索語の SHA-256。検索語そのものは渡さない',
      '--dict-count': '辞書で伏せた名前の数',
      '--ner-count': '自動検出で伏せた名前の数',
      '--passed-final-scan': '出力が最終検査を通ったかどうか',
      '--out': '案件の監査ログの代わりに、このログに追記する',
    },
    footer: exitCodes('2  使い方の誤り', '3  ログに書き込めない'),
  },
  hook: { about: 'init が導入する Claude Code と git のフック' },
  'hook post-checkout': { about: 'git が用意しない場合に、新しいワークツリーにも Git フックを置く' },
  'hook pre-tool-use': { about: 'ほかの顧客の名前を読み書きするツール呼び出しを拒否する' },
  'hook post-tool-use': { about: 'ツールの応答から、ほかの案件の記録と設定ファイルの行を取り除く' },
  'hook post-tool-batch': { about: 'ツールの結果に設定ファイルの行が残っていれば、ターンを止める' },
  'hook user-prompt-submit': { about: '設定ファイルの行を含むバックグラウンド処理の通知を捨てる' },
};
