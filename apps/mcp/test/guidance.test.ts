import { machine } from '@sumikeshi/testing';
import { expect, test } from 'vitest';
import { connect } from './in-process.js';

/** Claude Code cuts a description, and the instructions, at this many bytes. */
const LONGEST_TEXT = 2048;

test('no output schema holds guidance, since Claude Code never sends one to the model', async () => {
  const { tools } = await connect(machine());
  for (const { name, outputSchema } of tools) {
    // A field may be called `title`, but its schema is an object and not a sentence.
    expect(JSON.stringify(outputSchema), name).not.toMatch(/"(?:description|title|\$comment)":"/);
  }
});

test('what a field means is said once, in a text that the model gets whole', async () => {
  const { tools, client } = await connect(machine());
  const texts = [client.getInstructions(), ...tools.map(({ description }) => description)];
  for (const text of texts) expect(Buffer.byteLength(text)).toBeLessThan(LONGEST_TEXT);
  const fields =
    'warnings current headings superseded cross_project redaction_count weak_match next_page withheld without_ner';
  for (const field of fields.split(' ')) {
    expect(
      texts.filter((text) => new RegExp(`\\b${field}\\b`).test(text)),
      field,
    ).toHaveLength(1);
  }
  expect(client.getInstructions()).toMatch(/warnings on to the user/);
});
