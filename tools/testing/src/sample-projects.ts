import type { Files } from './temp-folder.js';

export const SAMPLE_DICTIONARY = `schema_version: client-redaction.v1
clients:
  - rule_id: client-001
    name: NoraiCorp
    aliases: [ノライ商事]
    replace_with: "[Client_A]"
people:
  - rule_id: person-001
    name: 田中太郎
    replace_with: "[Person_A]"
`;

/** For `machine`: the group Tools, of the current project and two others, with a listed client and an unlisted person. */
export const SAMPLE_PROJECTS: Files = {
  'work/app/.claude/rules/cross-project-groups.yaml': `schema_version: cross-project-group.v1
groups:
  - name: Tools
    members: [app, kurogane-shop, hibari-cms]
  - name: Empty
    members: []
`,
  'work/app/.claude/rules/client-redaction.yaml': SAMPLE_DICTIONARY,
  'work/app/.claude/memory/decisions.md': '# 認証の方針\n認証は合言葉を使わない。NoraiCorp の案件と同じ。\n',
  'work/kurogane-shop/.claude/memory/decisions.md':
    '# 認証の期限\n認証の期限は 15 分。ノライ商事の田中太郎さんと佐藤さんが決めた。<private>値引きは 84 万円</private>\n',
  'work/hibari-cms/Plans.md': '# 認証の移行\n認証は kurogane-shop と同じ方式へ移す。\n\n# 配色\n青にする。\n',
};

/** For `machine`: the current project's policy, by which any five katakana in a row block an output. */
export const STRICT_KATAKANA: Files = {
  'work/app/.claude/rules/sumikeshi.yaml': 'schema_version: sumikeshi.v1\nfinal_scan: { allow_common_words: false }\n',
};
