import { parseConfig, readConfigText } from '@sumikeshi/config-file';
import { fold, type WorkCache } from '@sumikeshi/text';
import * as z from 'zod';
import { cached } from './cached.js';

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

export const SECTIONS = { client: 'clients', person: 'people', domain: 'domains' } as const;
export type ListedType = keyof typeof SECTIONS;

const MOST_NAME_LENGTH = 1000;

const name = z
  .string()
  .max(MOST_NAME_LENGTH, `is longer than the limit of ${MOST_NAME_LENGTH} characters`)
  .refine((text) => fold(text, { decode: false }).text.trim() !== '', 'must not be blank');

const rules = z
  .array(
    z.strictObject({
      rule_id: z.string().min(1, 'must not be blank').describe('Unique in the file.'),
      name: name.describe('Literal text, never a pattern. Other cases, widths and legal forms are found too.'),
      aliases: z.array(name).nullish().describe('Other names for the same one: short forms, readings, romaji.'),
      replace_with: z.string().min(1, 'must not be blank').describe('What is shown instead, such as "[Client_A]".'),
    }),
  )
  .nullish();

/** The `client-redaction.v1` format. */
export const dictionaryFileSchema = z
  .strictObject({ schema_version: z.literal('client-redaction.v1'), clients: rules, people: rules, domains: rules })
  .superRefine((file, context) => {
    const seen = new Set<string>();
    for (const section of Object.values(SECTIONS)) {
      file[section]?.forEach(({ rule_id: id }, index) => {
        const path = [section, index, 'rule_id'];
        if (seen.has(id)) context.addIssue({ code: 'custom', path, message: 'is a duplicate' });
        seen.add(id);
      });
    }
  });

export function toEntries(file: z.output<typeof dictionaryFileSchema>): DictionaryEntry[] {
  return (Object.keys(SECTIONS) as ListedType[]).flatMap((type) =>
    (file[SECTIONS[type]] ?? []).map((rule) => ({
      ruleId: rule.rule_id,
      type,
      name: rule.name,
      aliases: rule.aliases ?? [],
      marker: rule.replace_with,
    })),
  );
}

export function namesOf(entry: Pick<DictionaryEntry, 'name' | 'aliases'>): string[] {
  return [entry.name, ...(entry.aliases ?? [])];
}

interface ReadOptions {
  /** What errors call the file. */
  readonly label?: string;
  readonly cache?: WorkCache;
}

export function cacheEntries(
  cache: WorkCache | undefined,
  yaml: string,
  read: () => DictionaryEntry[],
): DictionaryEntry[] {
  return cached(cache, 'entries', () => yaml, read);
}

export function parseDictionary(yaml: string, label: string, cache?: WorkCache): DictionaryEntry[] {
  return cacheEntries(cache, yaml, () => toEntries(parseConfig(yaml, dictionaryFileSchema, label)));
}

/** The entries of one `client-redaction.v1` file. */
export function readDictionary(path: string, { label = path, cache }: ReadOptions = {}): DictionaryEntry[] {
  return parseDictionary(readConfigText(path, label), label, cache);
}
