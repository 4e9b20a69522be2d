import type { Salvaged } from '@sumikeshi/text';

export const MOST_MEBIBYTES = 64;
export const MOST_BYTES = MOST_MEBIBYTES * 1024 * 1024;
/** Enough to tell whether a file is binary. */
export const SAMPLE_BYTES = 8000;

/** A file's bytes. Of one that is over the limit, only the start. */
export interface Stored {
  readonly bytes: Uint8Array;
  readonly size: number;
}

/** None for what is not text. */
export function textsOf(content: Salvaged): readonly string[] {
  return 'texts' in content ? content.texts : [];
}
