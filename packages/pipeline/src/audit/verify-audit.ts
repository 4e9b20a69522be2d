import { acceptSealFaults, verifyAuditLog, type SealCheck } from '@sumikeshi/audit-log';
import { auditLogPath, loadPolicy, sealingOf, stateFolder, type Project } from '@sumikeshi/project';
import { SumikeshiError } from '@sumikeshi/text';
import { logToRead } from './read-audit.js';

/** The state of a log. It holds no name, query or hash. */
export interface AuditCheck {
  readonly valid: number;
  /** The lines that are not whole and in the format. */
  readonly damaged: readonly { readonly line: number; readonly problem: string }[];
  /** Absent when the log has never been sealed, and is not meant to be. */
  readonly seals?: SealCheck;
}

/** A log can be checked while the policy file is broken. */
function wantsSeals(project: Project): boolean {
  try {
    return loadPolicy(project).audit.sealed;
  } catch (error) {
    if (error instanceof SumikeshiError) return false;
    throw error;
  }
}

/** Checks each line's format, and the seals whether or not `audit.sealed` is still on. `file` is another log to check. */
export async function verifyAudit(project: Project, { file }: { readonly file?: string } = {}): Promise<AuditCheck> {
  const path = logToRead(project, file);
  const isOwn = path === auditLogPath(project);
  const { keyFile, anchor } = sealingOf(project);
  const damaged: AuditCheck['damaged'][number][] = [];
  let valid = 0;
  const seals = await verifyAuditLog(path, isOwn ? { keyFile, anchor } : { keyFile }, {
    ordinaryOnly: file === undefined,
    onLine: (line) => ('problem' in line ? damaged.push(line) : valid++),
  });
  return { valid, damaged, ...((seals.state !== 'none' || wantsSeals(project)) && { seals }) };
}

/** Records that the owner has seen what is wrong with the seals, and gives what that was. The evidence stays. */
export function acceptAuditFaults(project: Project): Promise<SealCheck> {
  stateFolder(project);
  return acceptSealFaults(auditLogPath(project), sealingOf(project), { now: project.now() });
}
