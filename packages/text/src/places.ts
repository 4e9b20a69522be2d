import { firstWhere } from './first-where.js';

/** Gives the line and column of any offset in a text, counted from 1, whichever line ends the text has. */
export function placesIn(text: string): (offset: number) => { line: number; column: number } {
  const lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), ({ index, 0: end }) => index + end.length)];
  return (offset) => {
    const line = firstWhere(lineStarts.length, (at) => lineStarts[at]! > offset);
    return { line, column: offset - lineStarts[line - 1]! + 1 };
  };
}
