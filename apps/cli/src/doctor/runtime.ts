import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readAuditKey } from '@sumikeshi/audit-log';
import {
  auditKeyPath,
  auditLogPath,
  createRedactor,
  verifyAudit,
  type Project,
  type SealCheck,
} from '@sumikeshi/pipeline';
import { attempt, fail, ok, warn, type Check } from '@sumikeshi/setup';
import { describeAccepted, OTHER_KEY, REMEDIES, summariseSeals } from '../audit/seals-text.js';
import { plural } from '../session.js';

export function checkTokenizer(project: Project): Promise<Check[]> {
  const fix = 'Unset CCH_NER_DISABLE_TOKENIZER, or install sumikeshi again with its optional dependency, kuromoji.';
  return attempt(fix, async () => {
    const { nerUnavailable } = await createRedactor(project, { layers: ['ner'] });
    return [
      nerUnavailable
        ? warn('tokenizer unavailable, so unlisted names are not hidden', fix)
        : ok('tokenizer and name model load'),
    ];
  });
}

/** Whether the file, or the nearest folder above it that exists, can be written. Nothing is made to find out. */
function isWritable(path: string): boolean {
  let nearest = path;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    accessSync(nearest, constants.W_OK);
    return nearest === path ? statSync(path).isFile() : statSync(nearest).isDirectory();
  } catch {
    return false;
  }
}

function checkSeals(seals: SealCheck): Check {
  if (seals.state === 'unchecked') return warn(`the audit log's ${OTHER_KEY}`, REMEDIES.unchecked);
  if (seals.state !== 'broken') return ok([summariseSeals(seals), ...seals.accepted.map(describeAccepted)].join('\n'));
  return fail("the audit log's seals are broken", `Run \`sumikeshi audit verify\` to see where. ${REMEDIES.broken}`);
}

/** What would keep the next line from being sealed, and so stop every search of a group. */
function checkSealing(project: Project, { keyProblem }: SealCheck): Check[] {
  if (keyProblem !== undefined) {
    return [fail(keyProblem, 'Restore ~/.claude/sumikeshi/seal.key, or delete it to start a new key.')];
  }
  if (isWritable(join(dirname(auditKeyPath(project)), 'new-file'))) return [];
  const message = 'no seal can be written, so no group can be searched while audit.sealed is on';
  return [fail(message, 'Make ~/.claude/sumikeshi/ a folder that you can write to.')];
}

async function checkLines(project: Project): Promise<Check[]> {
  const { valid, damaged, seals } = await verifyAudit(project);
  const lines =
    damaged.length === 0
      ? ok(`audit log: ${plural(valid, 'line')}`)
      : warn(
          `the audit log has ${plural(damaged.length, 'damaged line')}`,
          'Run `sumikeshi audit verify` to find them.',
        );
  return seals === undefined ? [lines] : [lines, checkSeals(seals), ...checkSealing(project, seals)];
}

export async function checkAuditLog(project: Project): Promise<Check[]> {
  const path = auditLogPath(project);
  const fix = 'Make .claude/state/audit/ a folder that you can write to.';
  if (!isWritable(path)) return [fail('the audit log cannot be written, so no group can be searched', fix, path)];
  const key = await attempt('Restore ~/.claude/sumikeshi/audit.key, or delete it to start a new key.', () =>
    readAuditKey(auditKeyPath(project)) === undefined ? [] : [ok('audit key loads')],
  );
  return [...(await attempt(fix, () => checkLines(project))), ...key];
}
