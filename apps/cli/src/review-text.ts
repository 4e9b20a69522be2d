import { CONSENTS, joined, REVIEW_COMMAND, type Message } from '@sumikeshi/messages';
import type { ReviewStatus } from '@sumikeshi/pipeline';
import { printable } from '@sumikeshi/text';

export function describeProgress({ reviewed, withheld, waiting, answer }: ReviewStatus): Message {
  return REVIEW_COMMAND.progress(reviewed, withheld, waiting, CONSENTS[answer]);
}

export function statusLines(statuses: readonly ReviewStatus[]): Message[] {
  return statuses.map((status) => {
    const size =
      status.waiting > 0 && status.answer !== 'never' ? REVIEW_COMMAND.toSend(status.waiting_characters) : '';
    const fault = status.unreadable ? REVIEW_COMMAND.unreadable : '';
    return joined([`${printable(status.project)}: `, describeProgress(status), size, fault], '');
  });
}
