import type { Wording } from '@sumikeshi/messages';
import { readTextFile } from '@sumikeshi/text';
import type * as z from 'zod';
import { invalidConfig } from './faults.js';
import { parseYaml } from './parse-yaml.js';
import { describeIssue, toFaults } from './schema-faults.js';
import { findYamlFaults } from './yaml-faults.js';

export const MOST_BYTES = 8 * 1024 * 1024;
/** The parser's own limit on aliases is quadratic, and `findYamlFaults` has already applied ours. */
const NO_ALIAS_LIMIT = -1;

/**
 * Checks YAML against a schema. A failure is one `invalid-config` error that lists every fault as
 * `label:line:column: cause`. Use `z.strictObject`, and an unknown key gets a suggestion.
 */
export function parseConfig<T>(text: string, schema: z.ZodType<T>, label: Wording): T {
  const source = text.replace(/\r\n?/g, '\n');
  const document = parseYaml(source);
  if ('cause' in document) throw invalidConfig(source, label, [document]);
  const faults = findYamlFaults(document);
  if (faults.length > 0) throw invalidConfig(source, label, faults);
  // Compiling the schema would take longer than it saves.
  const result = schema.safeParse(document.toJS({ maxAliasCount: NO_ALIAS_LIMIT }), {
    error: describeIssue,
    jitless: true,
  });
  if (!result.success) throw invalidConfig(source, label, toFaults(document, result.error.issues));
  return result.data;
}

/** The text of a file of up to 8 MiB, in any encoding that people save one in. */
export function readConfigText(path: string, label: Wording): string {
  return readTextFile(path, { label, maxBytes: MOST_BYTES });
}

/** `parseConfig` for the text that `readConfigText` gives. */
export function readConfigFile<T>(
  path: string,
  schema: z.ZodType<T>,
  { label = path }: { readonly label?: string } = {},
): T {
  return parseConfig(readConfigText(path, label), schema, label);
}
