import { readTextFile } from '@sumikeshi/text';
import { parseDocument, type Document } from 'yaml';
import type * as z from 'zod';
import { invalidConfig, type Fault } from './faults.js';
import { describeIssue, toFaults } from './schema-faults.js';
import { findYamlFaults } from './yaml-faults.js';

const MOST_BYTES = 8 * 1024 * 1024;
const MOST_ALIASES = 10_000;

function parseYaml(text: string): { document: Document.Parsed; value: unknown } | Fault[] {
  try {
    const document = parseDocument(text, { merge: true, uniqueKeys: false, prettyErrors: false, logLevel: 'error' });
    const faults = findYamlFaults(document);
    return faults.length > 0 ? faults : { document, value: document.toJS({ maxAliasCount: MOST_ALIASES }) };
  } catch (error) {
    if (error instanceof RangeError) return [{ offset: 0, cause: 'it is nested too deeply' }];
    if (error instanceof ReferenceError)
      return [{ offset: 0, cause: `its aliases expand more than ${MOST_ALIASES} times` }];
    return [{ offset: 0, cause: 'not valid YAML: "<<" can merge only a mapping' }];
  }
}

/**
 * Checks YAML against a schema. A failure is one `invalid-config` error that lists every fault as
 * `label:line:column: cause`. Use `z.strictObject`, and an unknown key gets a suggestion.
 */
export function parseConfig<T>(text: string, schema: z.ZodType<T>, label: string): T {
  const parsed = parseYaml(text);
  if (Array.isArray(parsed)) throw invalidConfig(text, label, parsed);
  const result = schema.safeParse(parsed.value, { error: describeIssue });
  if (!result.success) throw invalidConfig(text, label, toFaults(parsed.document, result.error.issues));
  return result.data;
}

/** `parseConfig` for a file of up to 8 MiB, in any encoding that people save one in. */
export function readConfigFile<T>(
  path: string,
  schema: z.ZodType<T>,
  { label = path }: { readonly label?: string } = {},
): T {
  return parseConfig(readTextFile(path, { label, maxBytes: MOST_BYTES }), schema, label);
}
