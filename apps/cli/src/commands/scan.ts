import type { Command } from '@commander-js/extra-typings';
import { IN_AND_OUT, JOINTS } from '@sumikeshi/messages';
import { createScanner, SumikeshiError } from '@sumikeshi/pipeline';
import { realFolder, wordsOf } from '@sumikeshi/text';
import { EXIT, reportFailure, reportFindings } from '../failure.js';
import { chooseInput, readInput, STDIN, type Input } from '../input.js';
import { choice, ONLY_DICTIONARY, subcommand } from '../options.js';
import type { Session } from '../session.js';

function pointToCheck({ path }: Input, error: unknown): never {
  if (!(error instanceof SumikeshiError) || path === undefined || realFolder(path) === undefined) throw error;
  const { message, detail } = wordsOf(error);
  throw SumikeshiError.of('file-unreadable', JOINTS.faultAndFix(message, IN_AND_OUT.checkFolders), detail);
}

export function addScan(program: Command, session: Session): void {
  subcommand(program, 'scan', 'look for names that are still in a page or a text (Layer 3)', 'scan report.html')
    .argument('[files...]', 'the files to scan, or - for standard input')
    .option('--dict <file>', ONLY_DICTIONARY)
    .addOption(
      choice('--format <format>', '(default: html for standard input and .html files, else text)', ['html', 'text']),
    )
    .option('--allow-common-words', 'let long katakana words pass when they are ordinary ones')
    .action(async (files, { dict: dictionaryFile, format, allowCommonWords }) => {
      const scanner = createScanner(session.project, { dictionaryFile, allowCommonWords });
      for (const file of files.length > 0 ? files : [undefined]) {
        try {
          const input = chooseInput(session, file);
          const text = await readInput(session, input).catch((error: unknown) => pointToCheck(input, error));
          const name = input === STDIN ? undefined : file;
          const isPage = name === undefined || /\.(?:x?html?|svg)(?:\.template)?$/i.test(name);
          const findings = scanner.scan(text, { format: format ?? (isPage ? 'html' : 'text') });
          if (findings.length > 0) session.exitCode = EXIT.failure;
          reportFindings(session, findings, name);
        } catch (error) {
          // A file that cannot be read must not hide a leak in the ones after it.
          session.exitCode = reportFailure(session, error);
        }
      }
    });
}
