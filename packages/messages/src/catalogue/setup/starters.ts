import { message, type Subject } from '../../message.js';

/** The rule files that `init` writes. Only their comments differ between the languages. */
export const STARTERS = {
  dictionary: {
    en: `# Names that are always hidden. Other cases, widths, old kanji and legal forms of each are found too.
# Add to it with \`sumikeshi dict suggest\`, \`dict add\` or \`dict import\`, or by hand:
#
# clients:
#   - rule_id: client-001        # unique in this file
#     name: "株式会社ノライ"      # literal text, never a pattern
#     aliases: ["Norai Inc."]    # nicknames, initials, an English name
#     replace_with: "[Client_A]"
schema_version: client-redaction.v1
clients: []
people: []
domains: []
`,
    ja: `# 必ず伏せる名前です。大文字・小文字、全角・半角、旧字体、法人格の違いがあっても見つけます。
# \`sumikeshi dict suggest\`、\`dict add\`、\`dict import\` で追加できます。手で書くなら次の形です。
#
# clients:
#   - rule_id: client-001        # このファイルの中で重複しない ID
#     name: "株式会社ノライ"      # 正規表現やワイルドカードは使えません
#     aliases: ["Norai Inc."]    # 通称、略称、英語名
#     replace_with: "[Client_A]"
schema_version: client-redaction.v1
clients: []
people: []
domains: []
`,
  },
  policy: {
    en: `schema_version: sumikeshi.v1

own:
  # In this project's own notes and reports, a name or an identifier that no dictionary lists and no other member has
  # is taken for this client's, and left showing. So list the clients that are not in the group. Listed names stay
  # hidden, unless \`sumikeshi init --own NAME\` puts them under \`names\` in the project's own file.
  unlisted: true

# The other settings, with their defaults:
# source: files          # or harness-mem
# project_roots: [..]    # the folders that hold a group's members
# allow: []              # words never to take for names; the dictionary still wins
# notes:                 # all Markdown that git does not ignore is searched, and Word, Excel, PowerPoint and PDF files
#   exclude: []          # never read, whichever project is searching this one, such as docs/contracts or '*.xlsx'
#   include: []          # read as well, such as an ignored folder or '**/*.txt'
#   commits: true        # false: commit messages are not searched
# hide:
#   amounts: true        # sums of money become [REDACTED_AMOUNT]
#   patterns: []         # your own regular expressions (RE2), such as 'ORD-\\d{6}'; matches become [REDACTED_ID]
# final_scan:
#   allow_common_words: true   # false: any five katakana in a row block a report, even プロジェクト
# audit:
#   keyed_hash: true     # a short query cannot be guessed from its hash
#   sealed: true         # \`sumikeshi audit verify\` can tell when a line was edited, removed or reordered
# ner:
#   required: false      # true: fail, rather than warn, when the tokenizer is missing
#   numbered: false      # true: [Entity_1], [Entity_2], one number for each name
# review:
#   allowed: true        # false: this project's notes are never sent to a reviewer
#   with: claude         # in the home folder's file only; or a server's URL, with its model under model
# check:
#   ignore: []           # globs that \`sumikeshi check\` passes over, such as vendor or '*.lock'
`,
    ja: `schema_version: sumikeshi.v1

own:
  # この案件のメモとレポートでは、どの辞書にもほかのメンバーにもない名前や識別子を、この案件の顧客のものとみなして残します。
  # そのため、グループ外の顧客は辞書に登録してください。辞書にある名前は、\`sumikeshi init --own NAME\` で
  # 案件のファイルの \`names\` に加えない限り伏せます。
  unlisted: true

# そのほかの設定と既定値:
# source: files          # または harness-mem
# project_roots: [..]    # グループのメンバーが置いてあるフォルダ
# allow: []              # 名前とみなさない語。辞書にあれば辞書を優先します
# notes:                 # Git が無視しない Markdown と、Word、Excel、PowerPoint、PDF を検索します
#   exclude: []          # どの案件から検索しても読まない場所。docs/contracts や '*.xlsx' など
#   include: []          # 追加で読む場所。Git が無視するフォルダや '**/*.txt' など
#   commits: true        # false: コミットメッセージを検索しません
# hide:
#   amounts: true        # 金額を [REDACTED_AMOUNT] に置き換えます
#   patterns: []         # 独自の正規表現（RE2）。'ORD-\\d{6}' など。一致した部分は [REDACTED_ID] になります
# final_scan:
#   allow_common_words: true   # false: 「プロジェクト」のような語でも、カタカナが 5 文字続けば出力を止めます
# audit:
#   keyed_hash: true     # 短い検索語でも、ハッシュ値から推測できなくなります
#   sealed: true         # 行の書き換え、削除、並べ替えを \`sumikeshi audit verify\` で検出できます
# ner:
#   required: false      # true: 形態素解析器がないとき、警告ではなくエラーにします
#   numbered: false      # true: [Entity_1]、[Entity_2] のように、名前ごとに番号を付けます
# review:
#   allowed: true        # false: この案件のメモをレビューに送りません
#   with: claude         # ホームフォルダのファイルでのみ有効。サーバーの URL を書くなら、model にモデル名も書きます
# check:
#   ignore: []           # \`sumikeshi check\` が調べない場所。vendor や '*.lock' など
`,
  },
  groups: message((groups: string) => ({
    en: `# Projects that may be searched together, and only when --cross-project-group names their group.
# A member is the name of a folder beside the project, or a path:
#
# groups:
#   - name: PersonalTools
#     members: [my-cli, my-blog, ~/work/my-dotfiles]
schema_version: cross-project-group.v1
groups:${groups}
`,
    ja: `# まとめて検索してよい案件です。--cross-project-group でグループを指定したときにだけ検索します。
# メンバーには、同じ階層にあるフォルダの名前か、パスを書きます。
#
# groups:
#   - name: PersonalTools
#     members: [my-cli, my-blog, ~/work/my-dotfiles]
schema_version: cross-project-group.v1
groups:${groups}
`,
  })),
} satisfies Subject;
