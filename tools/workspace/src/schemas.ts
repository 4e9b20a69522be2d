import { groupsFileSchema } from '@sumikeshi/group-config';
import { policyFileSchema } from '@sumikeshi/pipeline';
import { dictionaryFileSchema } from '@sumikeshi/redact-dict';
import { reviewFileSchema } from '@sumikeshi/review';
import * as z from 'zod';

const FORMATS = {
  'cross-project-group.v1': groupsFileSchema,
  'client-redaction.v1': dictionaryFileSchema,
  'sumikeshi.v1': policyFileSchema,
  'sumikeshi-review.v1': reviewFileSchema,
};

/** The JSON Schema of each rule file, by its path in the repository. Draft 7 is the one that every editor reads. */
export function jsonSchemas(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(FORMATS).map(([title, schema]) => [
      `schemas/${title}.json`,
      `${JSON.stringify({ title, ...z.toJSONSchema(schema, { target: 'draft-7', io: 'input' }) }, undefined, 2)}\n`,
    ]),
  );
}
