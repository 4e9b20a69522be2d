import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '@sumikeshi/testing';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../src/root.js';
import { jsonSchemas } from '../src/schemas.js';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const validator = (format: string) => new Ajv().compile(JSON.parse(read(`schemas/${format}.json`)));

describe('the JSON Schemas for editors', () => {
  it('are what `npm run schemas` writes', () => {
    const paths = readdirSync(join(ROOT, 'schemas')).map((file) => `schemas/${file}`);
    expect(Object.fromEntries(paths.map((path) => [path, read(path)]))).toEqual(jsonSchemas());
  });

  it("accept this repository's and the examples' rule files", () => {
    const files = ['.claude/rules', 'examples']
      .flatMap((folder) => listFiles(join(ROOT, folder)))
      .filter((path) => path.endsWith('.yaml'))
      .map((path) => parse(readFileSync(path, 'utf8')));
    expect(new Set(files.map((file) => file.schema_version)).size).toBe(Object.keys(jsonSchemas()).length);
    for (const file of files) expect(validator(file.schema_version)(file), JSON.stringify(file)).toBe(true);
  });

  it.each([
    ['sumikeshi.v1', ''],
    ['sumikeshi.v1', 'source: harness-mem\nner: { numbered: true }'],
    ['client-redaction.v1', 'clients:\npeople: []'],
    ['cross-project-group.v1', 'groups: [{ name: My Tools, members: [] }]'],
  ])('%s accepts %j', (format, body) => {
    expect(validator(format)(parse(`schema_version: ${format}\n${body}`))).toBe(true);
  });

  it.each([
    ['sumikeshi.v1', 'source: database', 'enum'],
    ['sumikeshi.v1', 'ner: { requierd: true }', 'additionalProperties'],
    ['sumikeshi.v1', 'final_scan: { allow_common_words: "yes" }', 'type'],
    ['client-redaction.v1', 'client: []', 'additionalProperties'],
    ['client-redaction.v1', 'clients: [{ rule_id: a, name: Norai }]', 'required'],
    ['cross-project-group.v1', 'groups: [{ name: Tools }]', 'required'],
    ['cross-project-group.v1', 'groups: [{ name: Tools, members: app }]', 'type'],
  ])('%s rejects %j', (format, body, keyword) => {
    const validate = validator(format);
    expect(validate(parse(`schema_version: ${format}\n${body}`))).toBe(false);
    expect(validate.errors.map((error) => error.keyword)).toContain(keyword);
  });

  it("reject another format's file", () => {
    expect(validator('sumikeshi.v1')({ schema_version: 'client-redaction.v1' })).toBe(false);
  });
});
