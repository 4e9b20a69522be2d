import { withoutClutter } from '@sumikeshi/document';
import { subtractRanges, withoutRanges, type Range } from '@sumikeshi/text';
import { splitSections } from './sections.js';

/** One text of a result, and where the note has it, unless it only stands beside the section. */
export interface OutlineText {
  readonly text: string;
  readonly start?: number;
}

/** A note as a search shows it: the texts of each section, and last, what is in none, such as front matter. */
export function outlineOf(note: string): { sections: OutlineText[][]; sourceRange(start: number, end: number): Range } {
  const returns = Array.from(note.matchAll(/\r(?=\n)/g), ({ index }) => ({ start: index, end: index + 1 }));
  const view = withoutClutter(withoutRanges(note, returns));
  const whole = view.text.replaceAll('\r', '\n');
  const shown: Range[] = [];
  const sections = splitSections(whole, '').map(({ title, text, headings, range: { start, end } }) => {
    const section = whole.slice(start, end);
    const textAt = section.lastIndexOf(text);
    const placed = (each: string, index: number): OutlineText => {
      if (each === '' || index < 0) return { text: each };
      shown.push({ start: start + index, end: start + index + each.length });
      return { text: each, start: start + index };
    };
    const titleAt = section.slice(0, textAt).indexOf(title);
    return [placed(title, titleAt), placed(text, textAt), ...headings.map((each) => ({ text: each }))];
  });
  const rest = subtractRanges([{ start: 0, end: whole.length }], shown)
    .map(({ start, end }) => [{ text: whole.slice(start, end), start }])
    .filter(([part]) => /[\p{L}\p{N}]/u.test(part!.text));
  return { sections: [...sections, ...rest], sourceRange: view.sourceRange };
}
