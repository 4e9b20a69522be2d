import { aboutMember, type Member } from '@sumikeshi/group-config';
import { thisProjectIn, type Scope } from '@sumikeshi/project';
import { SumikeshiError, type Warning } from '@sumikeshi/text';
import type { Passage } from './passage.js';
import type { ReviewSpan } from './stored/hidden-words.js';
import { loadReview } from './stored/load.js';
import type { Review } from './stored/review.js';

type Labelled = Pick<Member, 'label' | 'current'>;

/** What the reviews say of one text. */
export interface Said {
  readonly keeps: readonly string[];
  find(text: string): { readonly reviewed: ReviewSpan[]; readonly reviewedElsewhere: ReviewSpan[] };
}

export const KEY_LOST: Warning = {
  code: 'review-key-lost',
  message: "the key to its review's secrets is lost, so no passage counts as reviewed. Run `sumikeshi review` again.",
};

/** The reviews of this project and of the members that a request asks. */
export class GroupReviews {
  readonly #scope: Scope;
  readonly #members: readonly Member[];
  readonly #reviews = new Map<string, Review>();
  readonly #damaged = new Map<string, SumikeshiError>();

  constructor(scope: Scope) {
    this.#scope = scope;
    this.#members = [thisProjectIn(scope), ...scope.members.filter(({ current }) => !current)];
    this.reload();
  }

  /** The faults of those that cannot be read. */
  get faults(): SumikeshiError[] {
    return [...this.#damaged.values()];
  }

  get warnings(): Warning[] {
    return this.#members.flatMap((member) => {
      const [review, fault] = [this.of(member), this.#damaged.get(member.label)];
      if (fault === undefined) return review?.hasLostKey && !review.isBegun ? aboutMember(member, KEY_LOST) : [];
      const message = `its review cannot be read, so its results are left out.\n${fault.message}`;
      return aboutMember(member, { code: fault.code, message, detail: fault.detail });
    });
  }

  reload(): void {
    this.#reviews.clear();
    this.#damaged.clear();
    for (const member of this.#members) {
      try {
        const review = loadReview(this.#scope.project, member);
        if (review !== undefined) this.#reviews.set(member.label, review);
      } catch (error) {
        if (!(error instanceof SumikeshiError)) throw error;
        this.#damaged.set(member.label, error);
      }
    }
  }

  of(member: Labelled): Review | undefined {
    return this.#reviews.get(member.label);
  }

  /** What it hides and withholds is then unknown. */
  isDamaged(member: Labelled): boolean {
    return this.#damaged.has(member.label);
  }

  /**
   * Another member that has been reviewed goes by its own review. Any other text may quote any project, and goes by them
   * all. `passages` are those that the text is from.
   */
  about(origin: Labelled | undefined, passages: readonly Passage[] = [], { isQuery = false } = {}): Said {
    const own = origin && this.of(origin);
    const isRead = own?.isBegun === true && !origin!.current;
    const others = isRead ? [] : [...this.#reviews.values()].filter((review) => review !== own);
    const findOwn = own?.finderFor(passages);
    return {
      keeps: own?.keepsIn(passages) ?? [],
      find: (text) => ({
        reviewed: findOwn?.(text) ?? [],
        reviewedElsewhere: others
          .flatMap((review) => review.findTelltales(text))
          // Hiding a value in a query would confirm a guess at it.
          .filter(({ marker }) => !isQuery || marker === '[Entity]'),
      }),
    };
  }
}
