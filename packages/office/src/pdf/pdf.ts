import { SumikeshiError } from '@sumikeshi/text';
import type { OfficePart } from '../document.js';
import { damaged, encrypted } from '../failures.js';
import { OFFICE_LIMITS, tooLarge, type Budget } from '../limits.js';
import { Markdown } from '../markdown.js';
import type { OutOfSight } from '../out-of-sight.js';
import { askPdfThread } from '../pdf-thread.js';
import { writePage } from './layout.js';

/** One part for each page. When it is given `unseen`, it reads only that. */
export function readPdf(bytes: Buffer, budget: Budget, unseen?: OutOfSight): OfficePart[] {
  // PDF.js would mend a file that is cut short, and give what is left of it.
  const end = bytes.lastIndexOf('%%EOF');
  if (!bytes.subarray(0, 1024).includes('%PDF-') || end < 0 || bytes.includes(' obj', end)) throw damaged();
  const reply = askPdfThread({ bytes, wants: unseen ? 'outOfSight' : 'pages', limits: OFFICE_LIMITS });
  if ('failure' in reply) {
    const { failure } = reply;
    if (failure === 'not-started') throw SumikeshiError.of('file-unreadable', 'the reader of PDFs did not start');
    throw failure === 'encrypted' ? encrypted() : failure === 'damaged' ? damaged() : tooLarge(failure);
  }
  for (const [where, text] of reply.outOfSight) unseen?.add(where, text);
  return reply.pages.map((pieces, at) => {
    budget.checkTime();
    const markdown = new Markdown(budget);
    writePage(pieces, markdown);
    return { place: `page ${at + 1}`, markdown: String(markdown) };
  });
}
