import { parseConfig, readConfigText } from '@sumikeshi/config-file';
import { inEnglish, SETTING_FAULTS, type Wording } from '@sumikeshi/messages';
import { fold, type WorkCache } from '@sumikeshi/text';
import * as z from 'zod';
import { cached } from './cached.js';
import type { DictionaryEntry } from './entry.js';
import { parseShortened } from './plain-entries.js';

export const SECTIONS = { client: 'clients', person: 'people', domain: 'domains' } as const;
export type ListedType = keyof typeof SECTIONS;

const MOST_NAME_LENGTH = 1000;

const name = z
  .string()
  .max(MOST_NAME_LENGTH, inEnglish(SETTING_FAULTS.tooLong(MOST_NAME_LENGTH)))
  .refine((text) => fold(text, { decode: false }).text.trim() !== '', inEnglish(SETTING_FAULTS.blank));

const rules = z
  .array(
    z.strictObject({
      rule_id: z.string().min(1, inEnglish(SETTING_FAULTS.blank)).describe('Unique in the file.'),
      name: name.describe('Literal text, never a pattern. Other cases, widths and legal forms are found too.'),
      aliases: z.array(name).nullish().describe('Other names for the same one: short forms, readings, romaji.'),
      replace_with: z
        .string()
        .min(1, inEnglish(SETTING_FAULTS.blank))
        .describe('What is shown instead, such as "[Client_A]".'),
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
        if (seen.has(id)) context.addIssue({ code: 'custom', path, message: inEnglish(SETTING_FAULTS.duplicate) });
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

interface ReadOptions {
  /** What errors call the file. */
  readonly label?: string;
  readonly cache?: WorkCache;
}

/** A shorter file is parsed in less time than it takes to shorten it. */
const LONG_FILE = 16_000;

export function parseDictionary(yaml: string, label: Wording, cache?: WorkCache): DictionaryEntry[] {
  const parse = (text: string): DictionaryEntry[] => toEntries(parseConfig(text, dictionaryFileSchema, label));
  if (yaml.length < LONG_FILE) return parse(yaml);
  const fetch = (text: string): DictionaryEntry[] =>
    cached(
      cache,
      'entries',
      () => text,
      () => parse(text),
    );
  let entries: DictionaryEntry[] | undefined;
  try {
    entries = parseShortened(yaml, fetch);
  } catch {
    // An error must give its place in the whole file.
  }
  return entries ?? fetch(yaml);
}

/** The entries of one `client-redaction.v1` file. */
export function readDictionary(path: string, { label = path, cache }: ReadOptions = {}): DictionaryEntry[] {
  return parseDictionary(readConfigText(path, label), label, cache);
}
