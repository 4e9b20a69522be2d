import { extname } from 'node:path';
import { createRedactor, type RedactOptions, type RedactorOptions } from '@sumikeshi/pipeline';
import { InvalidArgumentError, type Command } from 'commander';
import { chooseInput, labelOf, readInput } from '../input.js';
import { mapJsonLines } from '../json-lines.js';
import { choice, commaList, dictionaryOption, subcommand } from '../options.js';
import { writeOutput } from '../output.js';
import type { Session } from '../session.js';

type Format = 'text' | 'json' | 'jsonl' | 'html';

interface Flags extends Pick<RedactorOptions, 'layers'> {
  readonly input?: string;
  readonly stdin?: boolean;
  readonly dict?: string;
  readonly format?: Format;
  readonly out?: string;
}

const FORMATS: Readonly<Record<string, Format>> = {
  '.json': 'json',
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.html': 'html',
  '.htm': 'html',
};

function layerList(value: string): Flags['layers'] {
  const layers = commaList(value);
  if (layers.length > 0 && layers.every((layer) => layer === 'dict' || layer === 'ner')) return layers;
  throw new InvalidArgumentError('It must be dict, ner or dict,ner.');
}

/** Output is always UTF-8. A byte order mark outranks a page's own word that it is in something else. */
function markEncoding(html: string): string {
  const declaresOther = /<meta[^<>]*charset\s*=\s*["']?(?!utf-?8)\w/i.test(html.slice(0, 2048));
  return declaresOther && /[^\0-\x7f]/.test(html) ? `\ufeff${html}` : html;
}

async function runRedact(session: Session, file: string | undefined, flags: Flags): Promise<void> {
  const input = chooseInput(session, file, flags);
  const format = flags.format ?? FORMATS[extname(file ?? '').toLowerCase()] ?? 'text';
  const redactor = await createRedactor(session.project, { layers: flags.layers, dictionaryFile: flags.dict });
  const total = { dict: 0, ner: 0 };
  const redact = (text: string, options: RedactOptions): string => {
    const redacted = redactor.redact(text, { label: labelOf(input), ...options });
    total.dict += redacted.count.dict;
    total.ner += redacted.count.ner;
    return options.format === 'html' ? markEncoding(redacted.text) : redacted.text;
  };
  const output =
    format === 'jsonl'
      ? mapJsonLines(session, input, (line, firstLine) => redact(line, { format: 'json', firstLine }))
      : redact(await readInput(session, input), { format });
  await writeOutput(session, flags.out, output);
  if (total.dict > 0) session.note(`redacted: ${total.dict} tokens`);
  if (total.ner > 0) session.note(`redacted: ${total.ner} entities`);
}

export function addRedact(program: Command, session: Session): void {
  subcommand(
    program,
    'redact',
    'remove the private blocks from a text, and hide its names',
    'redact --input "田中さんに確認"',
    'redact notes.md --out notes.redacted.md',
  )
    .argument('[file]', 'the file to read, or - for standard input')
    .option('--input <text>', 'redact this text')
    .option('--stdin', 'read standard input')
    .addOption(dictionaryOption())
    .option('--layers <list>', 'dict, ner or both (default: dict,ner)', layerList)
    .addOption(
      choice('--format <format>', "(default: by the file's ending, or text)", ['text', 'json', 'jsonl', 'html']),
    )
    .option('--out <file>', 'write to this file')
    .action((file: string | undefined, flags: Flags) => runRedact(session, file, flags));
}
