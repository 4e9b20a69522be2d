import { COLOUR_CODE } from './folding/escapes.js';

const LINE_END = /\r\n?|[\v\f\x85]/g;
/** `fold` drops all of these, so the detectors have already read the text as it will be without them. */
const OBEYED = new RegExp(String.raw`(?=\x1b)${COLOUR_CODE}|[^\P{Cc}\t\n]|\p{Bidi_Control}`, 'gu');

/** Text without what a terminal or a browser would obey rather than show: control characters and direction overrides. */
export function printable(text: string): string {
  return text.replace(LINE_END, '\n').replace(OBEYED, '');
}
