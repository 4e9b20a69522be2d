import { Option, type Command } from '@commander-js/extra-typings';
import {
  exportReview,
  forgetReview,
  hideInReview,
  importReview,
  keepInReview,
  reviewProjects,
  reviewStatus,
  type Answer,
  type ReviewStatus,
} from '@sumikeshi/pipeline';
import { REVIEW_KINDS } from '@sumikeshi/review';
import { printable } from '@sumikeshi/text';
import { EXIT, usageError } from '../failure.js';
import { fileInput, readInput } from '../input.js';
import { choice, groupOption, notBlank, subcommand, wholeNumber } from '../options.js';
import { showReviewProgress } from '../progress.js';
import { describeSize, statusLines } from '../review-text.js';
import { plural, type Session } from '../session.js';

const ACTIONS = ['yes', 'onDemand', 'never', 'status', 'export', 'import', 'hide', 'keep', 'forget'];
const FOR_THIS_PROJECT = ['export', 'import', 'hide', 'keep', 'forget'];

/** A flag that says what to do. Only one may be given. */
function action<Usage extends string>(usage: Usage, description: string): Option<Usage> {
  const option = new Option(usage, description);
  return option.conflicts(ACTIONS.filter((name) => name !== option.attributeName()));
}

async function askOnTerminal({ host }: Session, { project, answer }: ReviewStatus): Promise<Answer> {
  const { default: select } = await import('@inquirer/select');
  const choices = [
    { value: 'yes', name: 'All now', description: 'Sends them now, and later edits as they come up in a search.' },
    {
      value: 'on-demand',
      name: 'As results come up',
      description: 'A search sends only its hits, and waits for them.',
    },
    {
      value: 'never',
      name: 'Never',
      description: 'Nothing is sent. Only the dictionary and name detection hide names.',
    },
  ] as const;
  // Enter alone must not give a yes that was never given.
  const given = choices.find(({ value }) => value === answer)?.value ?? 'never';
  return select<Answer>(
    { message: printable(`Review ${project}?`), choices, default: given },
    { input: host.stdin(), output: host.stdout },
  ).catch((error: unknown) => {
    throw error instanceof Error && error.name === 'ExitPromptError'
      ? usageError('cancelled, and nothing was sent')
      : error;
  });
}

async function askAndReview(session: Session, group: string | undefined, given: Answer | undefined): Promise<void> {
  const { stdin, stdout } = session.host;
  if (given === undefined && !(stdout.isTTY && stdin().isTTY))
    throw usageError('without a terminal, give --yes, --on-demand or --never. `review --status` shows the size first.');
  const { statuses, failures } = await reviewProjects(session.project, {
    group,
    together: given !== undefined,
    onProgress: showReviewProgress(session),
    ask(status, reviewer) {
      if (given !== 'never') session.note(describeSize(status, reviewer, session.showsNames()));
      return given ?? askOnTerminal(session, status);
    },
  });
  await session.printLines(statusLines(statuses));
  for (const failure of failures) session.report('ERROR', failure);
  if (failures.length > 0) session.note('What was finished is kept. Run the same command again to go on.');
  if (failures.length > 0 || statuses.some(({ unreadable }) => unreadable)) session.exitCode = EXIT.failure;
}

async function importFrom(session: Session, file: string): Promise<void> {
  const input = fileInput(session, file);
  const { passages, withheld, hidden } = await importReview(session.project, await readInput(session, input), input);
  session.note(`${plural(passages, 'passage')} reviewed, ${withheld} withheld, ${plural(hidden, 'word')} to hide`);
}

export function addReview(program: Command, session: Session): void {
  subcommand(
    program,
    'review',
    'have a language model read each project once, and say what identifies it (prints names)',
    'review -g PersonalTools',
    'review --status -g PersonalTools',
    'review --hide 火花 --kind product',
  )
    .addOption(groupOption("each of this group's members, instead of this project").conflicts(FOR_THIS_PROJECT))
    .addOption(action('--yes', 'send all the waiting passages to the reviewer now'))
    .addOption(action('--on-demand', 'let searches send their hits as they come up'))
    .addOption(action('--never', 'send nothing'))
    .addOption(action('--status', "show each project's answer, and how much is reviewed"))
    .addOption(choice('--format <format>', 'with --status (default: text)', ['text', 'json']))
    .addOption(action('--export', "print this project's waiting passages, for a reviewer of your own"))
    .option('--limit <n>', 'with --export, only the first n', wholeNumber)
    .addOption(action('--import <file>', "save that reviewer's reply, from a file or - for standard input"))
    .addOption(action('--hide <word>', 'hide this word wherever this project has it').argParser(notBlank))
    .addOption(choice('--kind <kind>', 'with --hide, what the word is (default: company)', REVIEW_KINDS))
    .addOption(action('--keep <word>', 'let this word stay wherever this project has it').argParser(notBlank))
    .addOption(action('--forget', "delete this project's review and its answer"))
    .action(async (flags) => {
      const { project } = session;
      const { crossProjectGroup: group, format, limit, hide, kind, keep } = flags;
      if (format !== undefined && !flags.status && !flags.export) throw usageError('--format goes with --status');
      if (limit !== undefined && !flags.export) throw usageError('--limit goes with --export');
      if (kind !== undefined && hide === undefined) throw usageError('--kind goes with --hide');

      if (flags.export) return session.printJson(await exportReview(project, { limit }));
      if (flags.import !== undefined) return importFrom(session, flags.import);
      if (hide !== undefined) return hideInReview(project, hide, kind).then(() => session.note('It is now hidden.'));
      if (keep !== undefined) return keepInReview(project, keep).then(() => session.note('It now stays.'));
      if (flags.forget)
        return forgetReview(project).then(() => session.note("This project's review and answer are deleted."));
      if (!flags.status)
        return askAndReview(
          session,
          group,
          (flags.yes && 'yes') || (flags.onDemand && 'on-demand') || (flags.never && 'never') || undefined,
        );
      const statuses = await reviewStatus(project, { group });
      await (format === 'json' ? session.printJson(statuses) : session.printLines(statusLines(statuses)));
    });
}
