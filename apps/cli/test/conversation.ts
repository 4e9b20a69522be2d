import type { Readable, Writable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { expect, vi } from 'vitest';

export const KEYS = { enter: '\r', down: '\x1b[B', clear: '\x15', interrupt: '\x03', end: '\x04' } as const;

/** A prompt shows the cursor again when it is over. */
const PROMPT_OVER = '\x1b[?25h';

/** Plays a user, who reads the screen and types only once a question is up. */
export function conversation(keyboard: Writable, display: Readable) {
  let [shown, read] = ['', 0];
  display.setEncoding('utf8').on('data', (chunk: string) => (shown += chunk));
  const see = async (text: string): Promise<void> => {
    await vi.waitFor(() => expect(shown.slice(read)).toContain(text), { timeout: 30_000, interval: 5 });
    read = shown.indexOf(text, read) + text.length;
  };
  return {
    see,
    screen: () => stripVTControlCharacters(shown).replaceAll('\r', ''),
    /** Presses these keys at a question, and then Enter. */
    async answer(question: string, keys = ''): Promise<void> {
      await see(question);
      keyboard.write(keys + KEYS.enter);
      await see(PROMPT_OVER);
    },
    /** Types an answer that is refused for this reason, and clears the line for another. */
    async mistype(question: string, keys: string, reason: string): Promise<void> {
      await see(question);
      keyboard.write(keys + KEYS.enter);
      await see(reason);
      keyboard.write(KEYS.clear);
    },
  };
}
