/** One client, person, domain or project, under all of its names. */
export interface DictionaryEntry {
  readonly ruleId: string;
  readonly type: 'client' | 'person' | 'domain' | 'project';
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly marker: string;
  /** Makes a short Latin name need word boundaries even when it is spelt exactly. No file can set it. */
  readonly wholeWord?: boolean;
}

export function namesOf(entry: Pick<DictionaryEntry, 'name' | 'aliases'>): string[] {
  return [entry.name, ...(entry.aliases ?? [])];
}
