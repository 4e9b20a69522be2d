import { Option, type Command } from '@commander-js/extra-typings';
import { REVIEW_COMMAND } from '@sumikeshi/messages';
import {
  exportReview,
  forgetReview,
  hideInReview,
  importReview,
  keepInReview,
  reviewStatus,
  type Answer,
} from '@sumikeshi/pipeline';
import { REVIEW_KINDS } from '@sumikeshi/review';
import { usageError } from '../failure.js';
import { fileInput, readInput } from '../input.js';
import { choice, groupOption, notBlank, subcommand, wholeNumber } from '../options.js';
import { statusLines } from '../review-text.js';
import type { Session } from '../session.js';
import { canAsk, Cancelled } from '../setup/prompts.js';
import { askAndReview } from '../setup/review-consent.js';

const ACTIONS = ['yes', 'onDemand', 'never', 'status', 'export', 'import', 'hide', 'keep', 'forget'];
const FOR_THIS_PROJECT = ['export', 'import', 'hide', 'keep', 'forget'];

/** A flag that says what to do. Only one may be given. */
function action<Usage extends string>(usage: Usage, description: string): Option<Usage> {
  const option = new Option(usage, description);
  return option.conflicts(ACTIONS.filter((name) => name !== option.attributeName()));
}

async function answer(session: Session, group: string | undefined, given: Answer | undefined): Promise<void> {
  if (given === undefined && !canAsk(session)) throw usageError(REVIEW_COMMAND.needsAnswer);
  await askAndReview(session, group, given).catch((error: unknown) => {
    throw error instanceof Cancelled ? usageError(REVIEW_COMMAND.cancelled) : error;
  });
}

async function importFrom(session: Session, file: string): Promise<void> {
  const input = fileInput(session, file);
  const { passages, withheld, hidden } = await importReview(session.project, await readInput(session, input), input);
  session.note(REVIEW_COMMAND.imported(passages, withheld, hidden));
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
      if (format !== undefined && !flags.status && !flags.export)
        throw usageError(REVIEW_COMMAND.goesWith('--format', '--status'));
      if (limit !== undefined && !flags.export) throw usageError(REVIEW_COMMAND.goesWith('--limit', '--export'));
      if (kind !== undefined && hide === undefined) throw usageError(REVIEW_COMMAND.goesWith('--kind', '--hide'));

      if (flags.export) return session.printJson(await exportReview(project, { limit }));
      if (flags.import !== undefined) return importFrom(session, flags.import);
      if (hide !== undefined)
        return hideInReview(project, hide, kind).then(() => session.note(REVIEW_COMMAND.nowHidden));
      if (keep !== undefined) return keepInReview(project, keep).then(() => session.note(REVIEW_COMMAND.nowStays));
      if (flags.forget) return forgetReview(project).then(() => session.note(REVIEW_COMMAND.forgotten));
      if (!flags.status)
        return answer(
          session,
          group,
          (flags.yes && 'yes') || (flags.onDemand && 'on-demand') || (flags.never && 'never') || undefined,
        );
      const statuses = await reviewStatus(project, { group });
      await (format === 'json' ? session.printJson(statuses) : session.printLines(statusLines(statuses)));
    });
}
