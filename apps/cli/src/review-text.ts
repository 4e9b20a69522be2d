import type { Consent, ReviewStatus } from '@sumikeshi/pipeline';
import { printable } from '@sumikeshi/text';
import { plural } from './session.js';

const ANSWERS: Readonly<Record<Consent, string>> = {
  yes: 'yes',
  'on-demand': 'on demand',
  never: 'never',
  'not-asked': 'not asked yet',
  'not-allowed': 'never, by review.allowed',
  'no-folder': 'none, since its folder was not found',
};

export function describeProgress({ reviewed, withheld, waiting, answer }: ReviewStatus): string {
  return `${plural(reviewed, 'passage')} reviewed, ${withheld} withheld, ${waiting} waiting; answer: ${ANSWERS[answer]}`;
}

export function statusLines(statuses: readonly ReviewStatus[]): string[] {
  return statuses.map((status) => {
    const size = status.waiting > 0 ? `; ${status.waiting_characters.toLocaleString('en')} characters to send` : '';
    return printable(
      `${status.project}: ${describeProgress(status)}${size}${status.unreadable ? '; cannot be read' : ''}`,
    );
  });
}

/** What a yes would send, and where. */
export function describeSize(status: ReviewStatus, reviewer: string, showsNames: boolean): string {
  const size = `${plural(status.waiting, 'passage')} (${status.waiting_characters.toLocaleString('en')} characters)`;
  return `${showsNames ? status.project : status.label}: a review sends ${size}, names included, to ${reviewer}.`;
}
