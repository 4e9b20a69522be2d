import { SumikeshiError } from '@sumikeshi/text';
import { Collector, type PackedFile, type PlacedText } from './collector.js';
import { otherFormat } from './failures.js';
import { Budget, OFFICE_LIMITS, tooLarge } from './limits.js';
import { collectMetafile, isMetafile } from './metafile.js';
import { Archive } from './ooxml/archive.js';
import { readSlides } from './ooxml/slides.js';
import { sweepArchive } from './ooxml/sweep.js';
import { readWord } from './ooxml/word.js';
import { readWorkbook } from './ooxml/workbook.js';
import { isCompoundFile, readZip } from './ooxml/zip.js';
import { collectPdf, isPdf } from './pdf/pdf.js';

/** All that a document or an archive holds. */
export interface Contents {
  readonly texts: readonly PlacedText[];
  readonly files: readonly InnerFile[];
  /** The places that show something whose text cannot be read, such as `page 3` for a scan. */
  readonly gaps: readonly string[];
}

export interface InnerFile extends Pick<PackedFile, 'name' | 'where'> {
  /** Its bytes if it is neither a document nor an archive, or else what it holds, or why that cannot be read. */
  readonly content: Uint8Array | Contents | SumikeshiError;
}

/** It lists what is quick to list, and returns the slow part of its work. */
type Collect = (bytes: Buffer, budget: Budget, collector: Collector) => () => void;

const READERS = new Map(Object.entries({ document: readWord, workbook: readWorkbook, presentation: readSlides }));

/** Such a file starts with its type, which is not packed. */
const OPEN_DOCUMENT = 'application/vnd.oasis.opendocument';

/** OpenDocument is read as the XML that it is. Only a change of style could then cut a name in two. */
function withoutSpans(entry: PackedFile): PackedFile {
  const unpack = (): Buffer => Buffer.from(String(entry.unpack()).replace(/<\/?text:span\b[^<>]*>/g, ''));
  return String(entry.name).endsWith('.xml') ? { ...entry, unpack } : entry;
}

const collectZip: Collect = (bytes, budget, collector) => {
  const zip = readZip(bytes, budget);
  for (const comment of zip.comments) {
    const unpack = (): Buffer => comment;
    collector.files.push({ name: Buffer.alloc(0), where: "the archive's comment", size: comment.length, unpack });
  }
  const isPackage = zip.entries.some(({ name }) => /^_rels[/\\]\.rels$/i.test(String(name)));
  const archive = isPackage ? new Archive(zip, budget) : undefined;
  const read = READERS.get(archive?.kind() ?? '');
  if (archive === undefined || read === undefined) {
    collector.files.push(
      ...(bytes.subarray(0, 100).includes(OPEN_DOCUMENT) ? zip.entries.map(withoutSpans) : zip.entries),
    );
    return () => undefined;
  }
  for (const [path, { size }] of archive.entries) if (path.endsWith('.xml')) budget.expect('unpackedBytes', size);
  return () => {
    for (const part of read(archive, collector)) collector.addPart(part);
    sweepArchive(archive, collector);
  };
};

const collectPdfLater: Collect = (bytes, budget, collector) => () => collectPdf(bytes, budget, collector);
const collectMetafileLater: Collect = (bytes, _, collector) => () => collectMetafile(bytes, collector);

const refuse: Collect = () => {
  throw otherFormat();
};

/** A file is known by its first bytes, since a template, a backup or an embedded file may have any ending. */
function collectorFor(bytes: Buffer, name: string): Collect | undefined {
  const start = bytes.toString('latin1', 0, 5);
  if (start.startsWith('PK\x03\x04')) return collectZip;
  if (start === '%PDF-' || (/\.pdf$/i.test(name) && isPdf(bytes))) return collectPdfLater;
  if (isMetafile(bytes)) return collectMetafileLater;
  // RTF is text, but writes each Japanese letter as a number. Windows keeps its thumbnails in a compound file.
  return start === '{\\rtf' || (isCompoundFile(bytes) && !/(?:^|[/\\])thumbs\.db$/i.test(name)) ? refuse : undefined;
}

/** One inner file's failure leaves the others to be read. Passing a limit refuses them all. */
function orFailure<T>(read: () => T): T | SumikeshiError {
  try {
    return read();
  } catch (error) {
    if (error instanceof SumikeshiError && error.code !== 'file-too-large') return error;
    throw error;
  }
}

function prepareFiles(files: readonly PackedFile[], budget: Budget, depth: number): (() => InnerFile)[] {
  for (const { size } of files) budget.spend('innerBytes', size);
  return files.map(({ name, where, unpack }) => {
    budget.checkTime();
    const prepared = orFailure(() => {
      const bytes = unpack();
      const collect = collectorFor(bytes, String(Buffer.from(name)));
      return collect ? prepare(bytes, collect, budget, depth + 1) : bytes;
    });
    return () => ({ name, where, content: typeof prepared === 'function' ? orFailure(prepared) : prepared });
  });
}

/** Zips state their sizes and are held to them. So every level is weighed first, and a bomb is refused before any is read. */
function prepare(bytes: Buffer, collect: Collect, budget: Budget, depth: number): () => Contents {
  if (depth > OFFICE_LIMITS.nesting) throw tooLarge('nesting');
  const collector = new Collector(budget);
  const finish = collect(bytes, budget, collector);
  const listed = prepareFiles(collector.files.splice(0), budget, depth);
  return () => {
    budget.checkTime();
    finish();
    const files = [...listed, ...prepareFiles(collector.files, budget, depth)].map((read) => read());
    return { texts: collector.texts, files, gaps: collector.gaps };
  };
}

/**
 * Reads all of a document or a zip archive, with the files inside it. Undefined for any other file. When the bytes are
 * only the start of a file, `size` is the whole's. The limits count for the file and all that is in it together.
 */
export function readContents(stored: Uint8Array, name: string, size = stored.length): Contents | undefined {
  const bytes = Buffer.from(stored.buffer, stored.byteOffset, stored.length);
  const collect = collectorFor(bytes, name);
  if (collect === undefined) return undefined;
  const budget = new Budget();
  budget.spend('fileBytes', size);
  return prepare(bytes, collect, budget, 0)();
}
