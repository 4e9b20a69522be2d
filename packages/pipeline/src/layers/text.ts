import type { Member } from '@sumikeshi/group-config';
import type { Passage } from '@sumikeshi/review';

/** Whose a text is. One of unknown origin gets no benefit of `own`. */
export type Origin = (Pick<Member, 'label' | 'current'> & Partial<Pick<Member, 'name'>>) | undefined;

/** One text of an output. */
export interface Text {
  readonly text: string;
  readonly origin?: Origin;
  /** Any object that the texts of one result share. They are judged apart from the other results. */
  readonly passage?: object;
  /** The passages that its result is made of, whose review it goes by. */
  readonly from?: readonly Passage[] | undefined;
  /** It is what the user asked, and not a project's text. */
  readonly isQuery?: true;
}
