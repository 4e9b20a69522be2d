import type { FileHandle } from 'node:fs/promises';
import { AUDIT_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError, wordsOf, writeFileAtomically } from '@sumikeshi/text';
import { addLines, OWNER_ONLY, withAppendable } from '../add-lines.js';
import { ensureKey } from '../key-file.js';
import { ANCHOR_LABEL, readAnchor } from './anchor.js';
import { keyIdOf, lineDigestOf, macOf, parseSeal, type Acceptance, type Seal } from './seal.js';
import { SEAL_SETTING, sealsPathOf, type Sealing } from './sealing.js';

/** Enough to reach past a torn block to the last whole seal. No more is read, however long the log is. */
const TAIL_BYTES = 16 * 1024;

interface Addition {
  readonly time: string;
  /** One seal is made for each. */
  readonly subjects: readonly ({ readonly text: string } | Acceptance)[];
  /** Puts the line that is being sealed on disk. */
  readonly writeLine?: () => Promise<void>;
}

async function lastSealIn(file: FileHandle): Promise<Seal | undefined> {
  const start = Math.max(0, (await file.stat()).size - TAIL_BYTES);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(TAIL_BYTES), 0, TAIL_BYTES, start);
  const lines = buffer.toString('utf8', 0, bytesRead).split('\n');
  return parseSeal(lines.findLast((text) => parseSeal(text) !== undefined) ?? '');
}

/**
 * Writes the line, then its seal, then the anchor. Each vouches only for what is already on disk, so a kill at any point
 * leaves at worst a line that is unsealed. Call it while holding the log's lock.
 */
export async function addSeals(log: string, sealing: Sealing, { time, subjects, writeLine }: Addition): Promise<void> {
  const key = ensureKey(sealing.keyFile, SEAL_SETTING);
  const path = sealsPathOf(log);
  try {
    await withAppendable(path, async (file) => {
      // These are read before the line is written, so their lines are above it even if the lock is taken over meanwhile.
      const anchor = await readAnchor(sealing);
      let last = await lastSealIn(file);
      await writeLine?.();

      const seals = subjects.map((subject) => {
        const isLine = 'text' in subject;
        const body: Omit<Seal, 'mac'> = {
          schema_version: 'audit-seal.v1',
          time,
          key: keyIdOf(key),
          place: anchor?.place ?? null,
          count: Math.max(last?.count ?? 0, anchor?.seal?.count ?? 0) + Number(isLine),
          after: last?.mac ?? null,
          // The anchor is about to be replaced. If its seal has been lost, this keeps the evidence.
          anchor: anchor?.seal?.mac ?? null,
          of: isLine ? { line: lineDigestOf(key, subject.text) } : subject,
        };
        last = { ...body, mac: macOf(key, body) };
        return JSON.stringify(last);
      });
      await addLines(file, seals);
      if (anchor === undefined) return;
      await writeFileAtomically(anchor.path, `${seals.at(-1)}\n`, { label: ANCHOR_LABEL, mode: OWNER_ONLY });
    });
  } catch (error) {
    const { message, detail } = wordsOf(
      SumikeshiError.from(error, 'file-unwritable', AUDIT_FAULTS.sealUnwritable, path),
    );
    throw SumikeshiError.of('audit-log-unwritable', message, detail);
  }
}
