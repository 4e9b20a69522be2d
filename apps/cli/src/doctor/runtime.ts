import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { readAuditKey, readAuditLog } from '@sumikeshi/audit-log';
import { auditKeyPath, auditLogPath, createRedactor, type Project } from '@sumikeshi/pipeline';
import { plural } from '../session.js';
import { attempt, fail, ok, warn, type Check } from './check.js';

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

async function checkLines(path: string): Promise<Check[]> {
  let lines = 0;
  let damaged = 0;
  for await (const line of readAuditLog(path)) {
    lines++;
    if ('problem' in line) damaged++;
  }
  if (damaged === 0) return [ok(`audit log: ${plural(lines, 'line')}`)];
  return [warn(`the audit log has ${plural(damaged, 'damaged line')}`, 'Run `sumikeshi audit verify` to find them.')];
}

export async function checkAuditLog(project: Project): Promise<Check[]> {
  const path = auditLogPath(project);
  const fix = 'Make .claude/state/audit/ a folder that you can write to.';
  if (!isWritable(path)) return [fail('the audit log cannot be written, so no group can be searched', fix, path)];
  const key = await attempt('Restore ~/.claude/sumikeshi/audit.key, or delete it to start a new key.', () =>
    readAuditKey(auditKeyPath(project)) === undefined ? [] : [ok('audit key loads')],
  );
  return [...(await attempt(fix, () => checkLines(path))), ...key];
}
