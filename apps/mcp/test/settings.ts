export const GROUPS = 'work/app/.claude/rules/cross-project-groups.yaml';
export const DICTIONARY = 'work/app/.claude/rules/client-redaction.yaml';
export const POLICY = 'work/app/.claude/rules/sumikeshi.yaml';
export const NO_TOKENIZER = { CCH_NER_DISABLE_TOKENIZER: '1' };

export const policy = (yaml: string) => `schema_version: sumikeshi.v1\n${yaml}\n`;

export function groupsFile(groups: Record<string, string[]>) {
  const list = Object.entries(groups).map(([name, members]) => ({ name, members }));
  return JSON.stringify({ schema_version: 'cross-project-group.v1', groups: list });
}

export function dictionaryFile(...names: string[]) {
  const clients = names.map((name, at) => ({ rule_id: `c${at}`, name, replace_with: `[Client_${at}]` }));
  return JSON.stringify({ schema_version: 'client-redaction.v1', clients });
}
