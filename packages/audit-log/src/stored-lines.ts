import { createReadStream, statSync } from 'node:fs';
import { AUDIT_FAULTS, type Message } from '@sumikeshi/messages';
import { readLines, refuseSpecialFile, SumikeshiError } from '@sumikeshi/text';

/** The lines of a file that are not blank, counted from 1 and without their line ends. A missing file has none. */
export async function* storedLines(
  path: string,
  label: Message,
  ordinaryOnly: boolean,
): AsyncGenerator<{ readonly line: number; readonly text: string }> {
  let line = 0;
  try {
    if (ordinaryOnly) refuseSpecialFile(statSync(path));
    for await (const whole of readLines(createReadStream(path), label, { onUndecodable: () => '\ufffd' })) {
      line++;
      const text = whole.trim();
      if (text !== '') yield { line, text };
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
    throw SumikeshiError.from(error, 'file-unreadable', AUDIT_FAULTS.unreadable(label), path);
  }
}
