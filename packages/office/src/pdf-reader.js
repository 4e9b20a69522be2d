// Runs PDF.js, in a thread of its own. Only its parser is used: nothing is drawn, and no script of a PDF is run.
import { Buffer } from 'node:buffer';
import console from 'node:console';
import process from 'node:process';
import { TransformStream } from 'node:stream/web';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath, URL } from 'node:url';
import { parentPort } from 'node:worker_threads';
import { inflateRawSync } from 'node:zlib';
import { AnnotationMode, getDocument, OPS, Util, VerbosityLevel } from 'unpdf/pdfjs';

/** @import { PDFDocumentProxy, PDFPageProxy } from 'unpdf/pdfjs' */
/** @import { PdfContent, PdfReply, PdfRequest, Piece } from './pdf/messages.js' */

const OPTIONS = {
  // Without these, a Japanese font that uses one of Adobe's encodings gives no text.
  cMapUrl: `${fileURLToPath(new URL('../data/cmaps', import.meta.url))}/`,
  cMapPacked: true,
  stopAtErrors: true,
  isEvalSupported: false,
  useWasm: false,
  useWorkerFetch: false,
  disableFontFace: true,
  // A stream that ends early is only mentioned at this level.
  verbosity: VerbosityLevel.INFOS,
};
/** PDF.js goes on after these warnings, with part of the text missing. */
const LOSES_TEXT =
  /^\w+: (?:Invalid stream|Bad .* flate stream|loadFont - |Font ".*" is not available|Filter ".*" is not supported)/;
const WORDY_KEYS =
  /^(?:str|title|url|unsafeUrl|filename|description|fieldName|fieldValue|alternativeText|displayValue)$/;
/** A blank page may still set a clip, fill its background and have a number. */
const MOST_STEPS_OF_BLANK_PAGE = 40;
const AT_MOST_A_PAGE_NUMBER = /^\P{L}{0,12}$/u;
const PICTURE_STEPS = Object.entries(OPS).flatMap(([name, step]) => (/^paint.*Image/.test(name) ? step : []));

let hasLostText = false;
let hasListedSteps = false;
console.warn = console.info = (/** @type {unknown} */ message) => {
  hasLostText ||= LOSES_TEXT.test(String(message));
  hasListedSteps ||= /^Info: page=\d+ - getOperatorList: /.test(String(message));
};
// PDF.js hands fonts over with this method, which Node 20 lacks.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    value(/** @type {number | undefined} */ length) {
      return this.slice(0, length);
    },
  });
}
// When this class fails, PDF.js quietly keeps what it can of the stream. Ours takes note, and is quicker.
Object.assign(globalThis, {
  DecompressionStream: class extends TransformStream {
    constructor(/** @type {string} */ format) {
      if (format !== 'deflate') throw new TypeError('PDF.js has its own decoder for this format');
      super({
        // PDF.js writes a stream whole. Many writers get its checksum wrong, so that is passed over, with the header.
        transform(/** @type {Uint8Array} */ stream, output) {
          try {
            output.enqueue(inflateRawSync(stream.subarray(2)));
          } catch {
            hasLostText = true;
          }
        },
      });
    }
  },
});
// PDF.js leaves promises unheard when a file is broken, and reports the same failure to its caller too.
process.on('unhandledRejection', () => undefined);

/** @type {(value: unknown, keys?: RegExp, isWanted?: boolean) => string[]} */
function stringsIn(value, keys = /^/, isWanted = false) {
  if (typeof value === 'string') return isWanted ? [value] : [];
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [];
  if (Array.isArray(value)) return value.flatMap((each) => stringsIn(each, keys, isWanted));
  return Object.entries(value).flatMap(([key, each]) => stringsIn(each, keys, keys.test(key)));
}

/** @type {(page: PDFPageProxy) => Promise<Piece[]>} */
async function piecesOf(page) {
  const { transform: toView } = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent();
  return items.flatMap((item) => {
    if (!('str' in item) || item.str === '') return [];
    const [a, b, c, d, x, y] = Util.transform(toView, item.transform);
    const isVertical = item.dir === 'ttb';
    const angle = Math.atan2(b, a) + (isVertical ? Math.PI / 2 : 0);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const measures = [x * cos + y * sin, y * cos - x * sin, isVertical ? item.height : item.width, Math.hypot(c, d)];
    return [/** @type {Piece} */ ([item.str, ...measures.map((each) => Math.round(each * 10) / 10 || 0)])];
  });
}

/**
 * The steps by which a page is drawn. When one fails, PDF.js gives those before it, and only its log tells.
 * @type {(page: PDFPageProxy, options: Parameters<PDFPageProxy['getOperatorList']>[0]) => ReturnType<PDFPageProxy['getOperatorList']>}
 */
async function drawingOf(page, options) {
  hasListedSteps = false;
  const list = await page.getOperatorList(options);
  await setImmediate();
  hasLostText ||= !hasListedSteps;
  return list;
}

/**
 * Whether a page that has no words has no picture or outlined lettering either.
 * @type {(page: PDFPageProxy) => Promise<boolean>}
 */
async function isBlank(page) {
  const { fnArray: steps } = await drawingOf(page, { annotationMode: AnnotationMode.DISABLE });
  return steps.length <= MOST_STEPS_OF_BLANK_PAGE && !steps.some((step) => PICTURE_STEPS.includes(step));
}

/**
 * A seal or a signature is drawn, and PDF.js gives its letters only as steps of the drawing.
 * @type {(page: PDFPageProxy) => Promise<string>}
 */
async function textOfStamps(page) {
  const { fnArray: steps, argsArray } = await drawingOf(page, { intent: 'any' });
  const first = steps.indexOf(OPS.beginAnnotation);
  const letters = argsArray.filter((_, at) => first >= 0 && at > first && steps[at] === OPS.showText);
  return letters.map((glyphs) => stringsIn(glyphs, /^unicode$/).join('')).join('\n');
}

/** @type {(content: PdfContent, where: string, texts: string[]) => void} */
function add(content, where, texts) {
  for (const text of texts) content.outOfSight.push([where, text]);
}

/** @type {(content: PdfContent, where: string, file: { filename: string, content?: Uint8Array }) => void} */
function attach({ attachments }, where, { filename, content }) {
  attachments.push([where, filename, Buffer.from(content ?? []).toString('base64')]);
}

/** @type {(page: PDFPageProxy, content: PdfContent) => Promise<void>} */
async function addRestOfPage(page, content) {
  const { pageNumber } = page;
  const text = (content.pages.at(-1) ?? []).map(([piece]) => piece).join('');
  // Telling takes decoding the page's pictures, so after one scanned page the rest are taken for scans too.
  if (AT_MOST_A_PAGE_NUMBER.test(text) && (content.scans.length > 0 || !(await isBlank(page))))
    content.scans.push(pageNumber - 1);
  const annotations = await page.getAnnotations({ intent: 'any' });
  if (annotations.some(({ subtype, fieldType }) => /^(?:Stamp|Watermark)$/.test(subtype) || fieldType === 'Sig'))
    add(content, `a stamp on page ${pageNumber}`, [await textOfStamps(page)]);
  for (const annotation of annotations) {
    const kind = { Link: "a link's target", Widget: 'a form field' }[String(annotation.subtype)] ?? 'an annotation';
    add(content, `${kind} on page ${pageNumber}`, stringsIn(annotation, WORDY_KEYS));
    if (annotation.file) attach(content, `a file attached to page ${pageNumber}`, annotation.file);
  }
  add(content, `alt text on page ${pageNumber}`, stringsIn(await page.getStructTree(), /^alt$/));
}

/** @type {(document: PDFDocumentProxy, content: PdfContent) => Promise<void>} */
async function addRestOfDocument(document, content) {
  const { info, metadata } = await document.getMetadata();
  // PDF.js understands only some of XMP's forms, so the values are taken from its source too.
  const xmp = String(metadata?.getRaw() ?? '').replace(/\sxmlns:[\w-]+="[^"]*"/g, '');
  add(content, "the document's properties", [
    ...stringsIn(info, /^(?!PDFFormatVersion$)/),
    ...[...xmp.matchAll(/="([^"]*)"|>([^<]+)/g)].map(([, value, text]) => value ?? text ?? ''),
    ...stringsIn(Object.fromEntries(metadata ?? [])),
  ]);
  add(content, "the document's outline", stringsIn(await document.getOutline(), WORDY_KEYS));
  const layers = [...(await document.getOptionalContentConfig())];
  add(content, 'the name of a layer', stringsIn(layers, /^name$/));
  for (const file of Object.values((await document.getAttachments()) ?? {})) {
    add(content, 'the description of an attached file', stringsIn(file, /^description$/));
    attach(content, 'an attached file', file);
  }
  content.hasXfaForm = 'IsXFAPresent' in info && info.IsXFAPresent === true;
}

/** @type {(document: PDFDocumentProxy, request: PdfRequest) => Promise<PdfReply>} */
async function contentOf(document, { wants, limits }) {
  if (document.numPages > limits.parts) return { failure: 'parts' };
  /** @type {PdfContent} */
  const content = { pages: [], outOfSight: [], attachments: [], scans: [], hasXfaForm: false };
  let characters = 0;
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const pieces = await piecesOf(page);
    content.pages.push(pieces);
    for (const [text] of pieces) characters += text.length;
    if (characters > limits.characters) return { failure: 'characters' };
    if (wants === 'everything') await addRestOfPage(page, content);
    page.cleanup();
  }
  if (wants === 'everything') await addRestOfDocument(document, content);
  return hasLostText ? { failure: 'damaged' } : content;
}

parentPort?.on('message', async (/** @type {PdfRequest} */ request) => {
  hasLostText = false;
  const task = getDocument({ ...OPTIONS, data: request.bytes });
  const reply = await task.promise
    .then((document) => contentOf(document, request))
    .catch((/** @type {Error} */ { name }) => ({ failure: name === 'PasswordException' ? 'encrypted' : 'damaged' }));
  await task.destroy();
  parentPort?.postMessage(JSON.stringify(reply));
});
