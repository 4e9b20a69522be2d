import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { REQUEST_FAULTS } from '@sumikeshi/messages';
import { stateFolder, type Project } from '@sumikeshi/project';
import { SumikeshiError, writeFileAtomically } from '@sumikeshi/text';
import { assertCleared, type Cleared } from './cleared.js';

/** Writes a page under `.claude/state/views/`, and gives its path from the root. The name says nothing of the page. */
export async function saveView(project: Project, output: Cleared<{ readonly html?: string }>): Promise<string> {
  assertCleared(output);
  const { html } = output;
  if (html === undefined) throw SumikeshiError.of('invalid-request', REQUEST_FAULTS.noPage);
  const time = project
    .now()
    .toISOString()
    .replace(/[-:]|\.\d+/g, '');
  const file = `views/${time}-${randomBytes(4).toString('hex')}.html`;
  await writeFileAtomically(join(stateFolder(project), file), html, { label: `.claude/state/${file}` });
  return `.claude/state/${file}`;
}
