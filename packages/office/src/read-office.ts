import { SumikeshiError } from '@sumikeshi/text';
import type { OfficeDocument, OfficePart, OutOfSightText } from './document.js';
import { Budget } from './limits.js';
import { Archive } from './ooxml/archive.js';
import { readSlides } from './ooxml/slides.js';
import { sweepArchive } from './ooxml/sweep.js';
import { readWord } from './ooxml/word.js';
import { readWorkbook } from './ooxml/workbook.js';
import { OutOfSight } from './out-of-sight.js';
import { readPdf } from './pdf/pdf.js';

/** A reader gathers what is out of sight only when it is given somewhere to put it. */
type Reader = (bytes: Buffer, budget: Budget, unseen?: OutOfSight) => OfficePart[];

function zipped(read: (archive: Archive, unseen?: OutOfSight) => OfficePart[]): Reader {
  return (bytes, budget, unseen) => {
    const archive = new Archive(bytes, budget);
    const parts = read(archive, unseen);
    if (unseen) sweepArchive(archive, unseen);
    return parts;
  };
}

/** Lower case, with no dot. */
export const OFFICE_ENDINGS: readonly string[] = ['docx', 'docm', 'xlsx', 'xlsm', 'pptx', 'pptm', 'pdf'];

function readerOf(name: string): Reader {
  const ending = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  if (!OFFICE_ENDINGS.includes(ending)) {
    throw SumikeshiError.of('invalid-request', 'the file does not have the ending of an Office file or a PDF');
  }
  if (ending === 'pdf') return readPdf;
  return zipped(ending.startsWith('doc') ? readWord : ending.startsWith('xls') ? readWorkbook : readSlides);
}

/** Reads an Office file or a PDF. Only the ending of `name` is used. `bytes` must not change while the result is in use. */
export function readOffice(bytes: Uint8Array, name: string): OfficeDocument {
  const reader = readerOf(name);
  const read = (unseen?: OutOfSight): OfficePart[] => {
    const budget = new Budget();
    budget.spend('fileBytes', bytes.length);
    return reader(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), budget, unseen);
  };
  const parts = read();
  let outOfSight: OutOfSightText[] | undefined;
  return {
    parts: parts.some(({ markdown }) => markdown !== '') ? parts : [],
    get outOfSight() {
      if (outOfSight) return outOfSight;
      const unseen = new OutOfSight();
      read(unseen);
      return (outOfSight = unseen.list());
    },
  };
}
