export const DICTIONARY_STARTER = `# Names that are always hidden. Other cases, widths, old kanji and legal forms of each are found too.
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
`;

export const POLICY_STARTER = `schema_version: sumikeshi.v1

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
`;

export function groupsStarter(group?: { readonly name: string; readonly members: readonly string[] }): string {
  const members = group?.members.map((member) => JSON.stringify(member)).join(', ');
  const groups = group === undefined ? ' []' : `\n  - name: ${JSON.stringify(group.name)}\n    members: [${members}]`;
  return `# Projects that may be searched together, and only when --cross-project-group names their group.
# A member is the name of a folder beside the project, or a path:
#
# groups:
#   - name: PersonalTools
#     members: [my-cli, my-blog, ~/work/my-dotfiles]
schema_version: cross-project-group.v1
groups:${groups}
`;
}
