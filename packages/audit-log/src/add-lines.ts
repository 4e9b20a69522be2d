import { mkdir, open, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { refuseSpecialFile } from '@sumikeshi/text';

const NEWLINE = 0x0a;
export const OWNER_ONLY = 0o600;

/** Opens a file to add to, making it and its folder if need be, and closes it after the work. */
export async function withAppendable<T>(path: string, work: (file: FileHandle) => Promise<T>): Promise<T> {
  await mkdir(dirname(path), { recursive: true });
  const file = await open(path, 'a+', OWNER_ONLY);
  try {
    refuseSpecialFile(await file.stat());
    return await work(file);
  } finally {
    await file.close();
  }
}

async function endsMidLine(file: FileHandle, size: number): Promise<boolean> {
  if (size === 0) return false;
  const { buffer } = await file.read(Buffer.alloc(1), 0, 1, size - 1);
  return buffer[0] !== NEWLINE;
}

/** Adds whole lines in one write, and resolves once they are on disk. */
export async function addLines(file: FileHandle, lines: readonly string[]): Promise<void> {
  const { size } = await file.stat();
  // A crash may have torn the last line. It is kept as evidence, and closed so that it cannot spoil this one.
  const bytes = Buffer.from(`${(await endsMidLine(file, size)) ? '\n' : ''}${lines.join('\n')}\n`);
  const { bytesWritten } = await file.write(bytes);
  if (bytesWritten < bytes.length) {
    // The shell scripts append without the lock, so cut back only when the tail is surely this write's.
    if ((await file.stat()).size === size + bytesWritten) await file.truncate(size);
    throw Object.assign(new Error('short write'), { code: 'ENOSPC' });
  }
  await file.datasync();
}
