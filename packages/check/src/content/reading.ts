// Takes a file apart into the texts to look in, and says what could not be looked at.
import { CHECK_FAULTS, joined, JOINTS, placeInWords, type Message } from '@sumikeshi/messages';
import { readContents, type Contents, type PlacedText } from '@sumikeshi/office';
import { firstWhere, salvageText, SumikeshiError, wordsOf, type ErrorCode, type Salvaged } from '@sumikeshi/text';
import { MOST_MEBIBYTES, storedOf, type Stored } from './stored.js';

/** A text to look in, in each encoding that it may have. */
export interface Piece {
  readonly readings: readonly string[];
  /** In a document or an archive, the words that lead to a place in this text. They may hold names. */
  readonly placeOf?: (at: { readonly line: number; readonly start: number }) => string;
}

export interface Fault {
  /** Where in a document or an archive it is. It may hold names. */
  readonly within: string | undefined;
  readonly code: ErrorCode;
  /** The cause and a remedy, with no final full stop. */
  readonly text: Message;
}

export interface Reading {
  readonly pieces: Piece[];
  /** What should have been read, and could not be. */
  readonly unread: Fault[];
  /** What was read as far as it goes. */
  readonly damaged: Fault[];
  /** Pictures, programs and the like, inside documents and archives too. */
  binaries: number;
  /** The inner files that `check.ignore` lists. */
  ignored: number;
}

export interface PathRules {
  decodePath(bytes: Uint8Array): string;
  isIgnored(path: string): boolean;
}

/** A file, which may be inside others. */
interface Site {
  /** As if each archive were a folder. */
  readonly path: string;
  /** The files on the way in from the outermost, as a person would be told them. */
  readonly steps: readonly string[];
}

/** Such a file holds documents or text. If no reader knew it, it is damaged, locked or of a format that has none. */
const HOLDS_TEXT = /\.(?:(?:doc|xls|ppt)[xmb]?|pdf|pfile|xdw|xbd|iwa|zip|7z|rar|lzh|cab|tar|t?gz|bz2|xz|zst)$/i;
/** Office's lock files and macOS's resource forks take the name of the file that they are beside. */
const COMPANION = /(?:^|\/)(?:~\$|\._)[^/]*$/;
const GIT_FOLDER = /(?:^|\/)\.git\/HEAD$/;
const MOST_GAPS_NAMED = 5;

const FAULTS = {
  'too-large': ['file-too-large', CHECK_FAULTS.tooLarge(MOST_MEBIBYTES)],
  'utf-32': ['undecodable-text', CHECK_FAULTS.utf32],
  damaged: ['undecodable-text', CHECK_FAULTS.damaged],
  closed: ['document-unsupported', CHECK_FAULTS.closed],
  history: ['document-unsupported', CHECK_FAULTS.history],
} as const;
const REMEDIES: Partial<Record<string, Message>> = {
  'file-too-large': CHECK_FAULTS.split,
  'document-encrypted': CHECK_FAULTS.withoutPassword,
  'document-unsupported': CHECK_FAULTS.convert,
};

/** None for what is not text. */
export function textsOf(content: Salvaged): readonly string[] {
  return 'texts' in content ? content.texts : [];
}

function faultAt({ steps }: Site, [code, text]: readonly [ErrorCode, Message]): Fault {
  return { within: steps.join(': ') || undefined, code, text };
}

function refusalAt(site: Site, error: SumikeshiError): Fault {
  const text = JOINTS.faultAndFix(wordsOf(error).message, REMEDIES[error.code] ?? CHECK_FAULTS.saveAgain);
  return faultAt(site, [error.code as ErrorCode, text]);
}

function addText(reading: Reading, site: Site, { bytes, size }: Stored): void {
  const content = salvageText(bytes, size);
  const { kind } = content;
  if (kind !== 'text' && HOLDS_TEXT.test(site.path) && !COMPANION.test(site.path))
    return void reading.unread.push(faultAt(site, FAULTS.closed));
  if (kind === 'binary') reading.binaries++;
  else if (kind !== 'text') reading[kind === 'damaged' ? 'damaged' : 'unread'].push(faultAt(site, FAULTS[kind]));
  if (!('texts' in content)) return;
  const within = site.steps.join(': ');
  reading.pieces.push({
    readings: content.texts,
    placeOf: within ? ({ line }) => `${within}, line ${line}` : undefined,
  });
}

/** A workbook has thousands of short texts, and one search of them all is far quicker than one for each. */
function pieceOf(texts: readonly PlacedText[], { steps }: Site): Piece {
  let length = 0;
  const ends = texts.map(({ text }) => (length += text.length + 1));
  return {
    readings: [texts.map(({ text }) => text).join('\n')],
    placeOf: ({ start }) => [...steps, texts[firstWhere(ends.length, (at) => ends[at]! > start)]!.where].join(': '),
  };
}

function addContents(reading: Reading, site: Site, { texts, files, gaps }: Contents, rules: PathRules): void {
  reading.pieces.push(pieceOf(texts, site));
  if (gaps.length > 0) {
    const text = CHECK_FAULTS.noText(
      joined(gaps.slice(0, MOST_GAPS_NAMED).map(placeInWords), JOINTS.comma),
      gaps.length - MOST_GAPS_NAMED,
    );
    reading.unread.push(faultAt(site, ['document-unsupported', text]));
  }
  for (const { name: bytes, where, content } of files) {
    const name = rules.decodePath(bytes).replaceAll('\\', '/');
    const step = where === undefined ? name : name === '' ? where : `${where} (${name})`;
    const inner = { path: `${site.path}/${name}`, steps: [...site.steps, step] };
    if (rules.isIgnored(inner.path)) {
      reading.ignored++;
      continue;
    }
    reading.pieces.push({ readings: [name], placeOf: () => [...site.steps, `the name of ${step}`].join(': ') });
    if (GIT_FOLDER.test(name)) reading.unread.push(faultAt(inner, FAULTS.history));
    if (content instanceof SumikeshiError) reading.unread.push(refusalAt(inner, content));
    else if (content instanceof Uint8Array) addText(reading, inner, storedOf(content));
    else addContents(reading, inner, content, rules);
  }
}

export function readingOf(path: string, stored: Stored, rules: PathRules): Reading {
  const reading: Reading = { pieces: [], unread: [], damaged: [], binaries: 0, ignored: 0 };
  const site = { path, steps: [] };
  try {
    const contents = readContents(stored.bytes, path, stored.size);
    if (contents === undefined) addText(reading, site, stored);
    else addContents(reading, site, contents, rules);
  } catch (error) {
    if (!(error instanceof SumikeshiError)) throw error;
    reading.unread.push(refusalAt(site, error));
  }
  return reading;
}
