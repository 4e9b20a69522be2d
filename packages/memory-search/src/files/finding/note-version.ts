import { statSync } from 'node:fs';

export interface NoteFile {
  /** The real path. */
  readonly path: string;
  readonly location: string;
  readonly size: number;
  readonly mtimeMs: number;
  readonly ctimeMs: number;
  readonly ino: number;
}

/** File times move in ticks: of a few milliseconds on most file systems, and of up to two seconds on old ones. */
const TICK_MS = { fine: 50, coarse: 2500 };

/** Whether any later edit is sure to change the file's times. `now` is a moment before they were read. */
export function isSettled({ mtimeMs, ctimeMs }: NoteFile, now: number): boolean {
  const tick = ctimeMs % 1000 === 0 ? TICK_MS.coarse : TICK_MS.fine;
  return Math.abs(now - mtimeMs) > tick && Math.abs(now - ctimeMs) > tick;
}

/** Together they tell one saved state of a file from any other, and say nothing of its name or text. */
export const VERSION_FIELDS = ['ino', 'size', 'mtimeMs', 'ctimeMs'] as const;

export type Version = Pick<NoteFile, (typeof VERSION_FIELDS)[number]>;

export function versionOf(file: Version): string {
  return VERSION_FIELDS.map((field) => file[field]).join(' ');
}

export function isUnchanged(file: NoteFile): boolean {
  try {
    return versionOf(statSync(file.path)) === versionOf(file);
  } catch {
    return false;
  }
}
