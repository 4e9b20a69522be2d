/** A heading, and the offsets of the line or two that it takes up. */
export interface Heading {
  readonly level: number;
  readonly title: string;
  readonly start: number;
  readonly end: number;
}

/** Japanese input methods put a full-width space after the marks. */
const ATX = /^ {0,3}(#{1,6})(?:[ \t\u3000]|$)/;
const UNDERLINE = /^ {0,3}(?:=+|-{2,})[ \t]*$/;
/** A fence may be indented in a list item, or follow its bullet. */
const FENCE = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(`{3,}|~{3,})/;
const NOT_A_PARAGRAPH = /^(?: {4}|\t| {0,3}(?:[-*+][ \t]|\d{1,9}[.)][ \t]|[>|<]|[-*_=]{3}))/;
const COMMENT_START = /^ {0,3}<!--/;

function withoutClosingMarks(title: string): string {
  let end = title.length;
  while (title[end - 1] === '#') end--;
  // The mark in `C#` is a part of the title.
  return end === 0 || /\s/.test(title.charAt(end - 1)) ? title.slice(0, end).trimEnd() : title;
}

/** If this line opens a code block or a comment, the test for the line that closes it. */
function blockOpenedBy(line: string): ((line: string) => boolean) | undefined {
  if (COMMENT_START.test(line)) return line.includes('-->') ? undefined : (later) => later.includes('-->');
  const fence = FENCE.exec(line);
  if (fence === null) return undefined;
  const marks = fence[1]!;
  if (marks.startsWith('`') && line.includes('`', fence[0].length)) return undefined;
  return (later) => later.trimStart().startsWith(marks) && /^(?:`+|~+)$/.test(later.trim());
}

/** The ATX and setext headings of Markdown whose lines end in LF, except in code blocks and comments. */
export function* findHeadings(text: string): Generator<Heading> {
  let closesBlock: ((line: string) => boolean) | undefined;
  // Only a paragraph of one line is taken for a title: under a longer one, people mean `---` as a rule.
  let loneLine: { readonly title: string; readonly start: number } | undefined;
  let inParagraph = false;
  for (let start = 0, end; start < text.length; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    const line = text.slice(start, end);
    if (closesBlock !== undefined) {
      if (closesBlock(line)) closesBlock = undefined;
      continue;
    }
    const atx = ATX.exec(line);
    const underlines = UNDERLINE.test(line);
    if (atx !== null) {
      yield { level: atx[1]!.length, title: withoutClosingMarks(line.slice(atx[0].length).trim()), start, end };
    } else if (underlines && loneLine !== undefined) {
      yield { level: line.includes('=') ? 1 : 2, ...loneLine, end };
    }
    closesBlock = blockOpenedBy(line);
    const isText = atx === null && !underlines && closesBlock === undefined && line.trim() !== '';
    loneLine = isText && !inParagraph && !NOT_A_PARAGRAPH.test(line) ? { title: line.trim(), start } : undefined;
    inParagraph = isText;
  }
}
