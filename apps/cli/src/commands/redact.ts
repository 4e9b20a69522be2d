import { extname } from 'node:path';
import type { Command } from '@commander-js/extra-typings';
import { USAGE } from '@sumikeshi/messages';
import { createRedactor, type RedactOptions, type RedactorOptions } from '@sumikeshi/pipeline';
import { invalidValue } from '../commander-errors.js';
import { chooseInput, readInput } from '../input.js';
import { mapJsonLines } from '../json-lines.js';
import { choice, commaList, ONLY_DICTIONARY, subcommand } from '../options.js';
import { writeOutput } from '../output.js';
import type { Session } from '../session.js';

const FORMATS: Readonly<Record<string, 'json' | 'jsonl' | 'html'>> = {
  '.json': 'json',
  '.jsonl': 'jsonl',
  '.ndjson': 'jsonl',
  '.html': 'html',
  '.htm': 'html',
};

function layerList(value: string): RedactorOptions['layers'] {
  const layers = commaList(value);
  if (layers.length > 0 && layers.every((layer) => layer === 'dict' || layer === 'ner')) return layers;
  throw invalidValue(USAGE.layers);
}

/** Output is always UTF-8. If a page declares another charset, a byte order mark makes browsers ignore that. */
function markEncoding(html: string): string {
  const declaresOther = /<meta[^<>]*charset\s*=\s*["']?(?!utf-?8)\w/i.test(html.slice(0, 2048));
  return declaresOther && /[^\0-\x7f]/.test(html) ? `\ufeff${html}` : html;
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
    .option('--dict <file>', ONLY_DICTIONARY)
    .option('--layers <list>', 'dict, ner or both (default: dict,ner)', layerList)
    .addOption(
      choice('--format <format>', "(default: by the file's ending, or text)", ['text', 'json', 'jsonl', 'html']),
    )
    .option('--out <file>', 'write to this file')
    .action(async (file, flags) => {
      const input = chooseInput(session, file, flags.input, flags.stdin);
      const format = flags.format ?? FORMATS[extname(file ?? '').toLowerCase()] ?? 'text';
      const redactor = await createRedactor(session.project, { layers: flags.layers, dictionaryFile: flags.dict });
      const total = { dict: 0, ner: 0 };
      const redact = (text: string, options: RedactOptions): string => {
        const redacted = redactor.redact(text, { label: input.label, ...options });
        total.dict += redacted.count.dict;
        total.ner += redacted.count.ner;
        return options.format === 'html' ? markEncoding(redacted.text) : redacted.text;
      };
      const output =
        format === 'jsonl'
          ? mapJsonLines(session, input, (line, firstLine) => redact(line, { format: 'json', firstLine }))
          : redact(await readInput(session, input), { format });
      await writeOutput(session, flags.out, output);
      // Scripts match these two lines, so they are the same in every language.
      if (total.dict > 0) session.note(`redacted: ${total.dict} tokens`);
      if (total.ner > 0) session.note(`redacted: ${total.ner} entities`);
    });
}
