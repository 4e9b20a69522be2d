import { findMarkers } from '@sumikeshi/text';

/** A text whose markers the parser takes for words, so that it finds no link, emphasis or cell in or after one. */
export interface Masked {
  readonly text: string;
  /** Puts the markers back into any part of it. */
  restore(part: string): string;
}

/** A stand-in is a number between these two private-use characters. */
export const STAND_IN = String.raw`\ue000\d+\ue001`;
const standIns = new RegExp(STAND_IN, 'g');

export function maskMarkers(source: string, markers: readonly string[] | undefined): Masked {
  const originals: string[] = [];
  const hide = (original: string): string => `\ue000${originals.push(original) - 1}\ue001`;
  // A text may have the first of those characters itself.
  const between = (start: number, end?: number): string => source.slice(start, end).replaceAll('\ue000', hide);
  let [text, done] = ['', 0];
  for (const { start, end } of findMarkers(source, markers)) {
    text += between(done, start) + hide(source.slice(start, end));
    done = end;
  }
  return {
    text: text + between(done),
    restore: (part) => part.replace(standIns, (standIn) => originals[Number(standIn.slice(1, -1))] ?? ''),
  };
}
