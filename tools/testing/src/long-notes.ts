import type { Files } from './temp-folder.js';

/** Enough notes in a folder for their first indexing to count as long, and to take many batches. */
export function longNotes(folder: string, count = 60): Files {
  const noteOf = (note: number): string =>
    Array.from({ length: 1000 }, (_, line) => `帳票 ${note}-${line} の余白は、罫線の幅に合わせる。`).join('\n');
  return Object.fromEntries(
    Array.from({ length: count }, (_, at) => [`${folder}/docs/long/${at + 100}.md`, `# 帳票 ${at}\n${noteOf(at)}\n`]),
  );
}
