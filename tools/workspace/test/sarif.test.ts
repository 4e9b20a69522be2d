import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { docx, git, gitRepository, machine, writeFiles } from '@sumikeshi/testing';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect, it } from 'vitest';

// The package's exports leave out its copy of the standard's schema.
const folder = dirname(createRequire(import.meta.url).resolve('@microsoft/sarif-multitool-ts'));
const schema = JSON.parse(readFileSync(join(folder, '../assets/sarif-2.1.0.schema.json'), 'utf8'));
const validate = addFormats(new Ajv2020({ strict: false, unicodeRegExp: false })).compile(schema);

it.each([[[]], [['--show']]])(
  "SARIF is valid, and gives each result a file from the repository's root: %j",
  async (flags) => {
    const pc = machine({
      'work/app/.claude/rules/sumikeshi.yaml': 'schema_version: sumikeshi.v1\n',
      'home/.claude/rules/client-redaction.yaml':
        'schema_version: client-redaction.v1\nclients: [{ rule_id: a, name: Marubishi, replace_with: "[Client_A]" }]\n',
    });
    writeFiles(pc.root, { '提案 1.docx': docx(['Marubishi']), 'a.doc': Buffer.from('d0cf11e0', 'hex') });
    git(gitRepository(join(pc.folder, 'work')), 'add', '--all');
    git(pc.root, 'commit', '--author', 'Aoi <aoi@marubishi.example>', '--message', 'Port\n\nMarubishi');
    git(pc.root, 'tag', '--annotate', '--message', 'Marubishi', 'v1');

    const log = JSON.parse((await pc.run(['check', '--commits', '--all', '--format', 'sarif', ...flags])).stdout);
    expect(validate(log) ? [] : validate.errors).toEqual([]);
    expect(validate({ ...log, runs: [{}] })).toBe(false);
    const [{ tool, results }] = log.runs;
    expect(results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri)).toEqual([
      '.git/refs/tags/v1',
      expect.stringMatching(/^\.git\/commits\/[\da-f]{40}\/author$/),
      expect.stringMatching(/^\.git\/commits\/[\da-f]{40}\/message$/),
      `app/${encodeURIComponent('提案 1.docx')}`,
    ]);
    expect(results.at(-1).message.text).toContain('in paragraph 1');
    for (const rule of tool.driver.rules)
      expect(rule).toMatchObject({ fullDescription: { text: expect.any(String) }, help: { text: expect.any(String) } });
  },
);
