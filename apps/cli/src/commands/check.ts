import { CHECK_TEXT, PROGRESS, USAGE } from '@sumikeshi/messages';
import manifest from '../../package.json' with { type: 'json' };
import type { Command } from '@commander-js/extra-typings';
import { check, sarifOf, shownOf } from '@sumikeshi/check';
import { warning, wordsOf, type Warning } from '@sumikeshi/text';
import { findingsText, summaryOf } from '../check-text.js';
import { EXIT, usageError } from '../failure.js';
import { readInput, STDIN } from '../input.js';
import { choice, notBlank, subcommand } from '../options.js';
import { showProgress } from '../progress.js';
import type { Session } from '../session.js';

function readUpdates(session: Session): Promise<string> {
  if (!session.host.stdin().isTTY) return readInput(session, STDIN);
  throw usageError(USAGE.pushByHand);
}

export function addCheck(program: Command, session: Session): void {
  subcommand(
    program,
    'check',
    "look for other clients' names in this repository, or in a deliverable",
    'check',
    'check ~/Desktop/proposal.pptx',
    'check --staged',
    'check --commits --all',
    'check --commits origin/main..HEAD --format sarif',
  )
    .argument('[paths...]', 'only these files and folders')
    .option('--staged', 'check what the index adds to the last commit')
    .option(
      '--commits <range>',
      'check what each commit added, with its message and author; --all adds branches and tags',
      notBlank,
    )
    .option('--push <remote>', 'check what a push sends, as the pre-push hook gets it on standard input', notBlank)
    .option('--message <file>', 'check a commit message, as the commit-msg hook gets it', notBlank)
    .addOption(choice('--format <format>', '(default: text)', ['text', 'json', 'sarif']))
    .action(async (paths, { staged, commits, push: remote, message: messageFile, format = 'text' }) => {
      const { stdout } = session.host;
      // Warnings wait for the end, so that none lands in the line that shows progress.
      const warnings: Warning[] = [];
      const project = { ...session.project, onWarning: (warning: Warning) => void warnings.push(warning) };
      const push = remote === undefined ? undefined : { remote, updates: await readUpdates(session) };
      const onProgress = showProgress(session, PROGRESS.checking);
      const report = await check(project, { paths, staged, commits, push, messageFile, onProgress }).finally(() =>
        warnings.forEach((each) => session.warn(each)),
      );
      if (!report.passed) session.exitCode = EXIT.failure;

      const showsNames = session.showsNames(stdout) === true;
      const findings = report.findings.map((finding) => shownOf(finding, showsNames));
      const shown = (all: readonly Warning[]): Warning[] =>
        all.map((each) => warning(each.code, wordsOf(each).message, showsNames ? each.detail : undefined));
      if (format === 'text') await session.printLines(findingsText(findings));
      else if (format === 'sarif')
        await session.printJson(
          sarifOf(manifest.version, report.folder, findings, shown(report.unread), shown(warnings)),
        );
      else await session.printJson({ ...report, findings, unread: shown(report.unread), warnings: shown(warnings) });

      for (const error of report.unread) session.report('ERROR', error);
      session.note(summaryOf(report, messageFile !== undefined));
      if (findings.length > 0 && !showsNames) session.note(CHECK_TEXT.showNames);
    });
}
