import { aboutMember, currentMember, THIS_PROJECT, type Member } from '@sumikeshi/group-config';
import { REVIEW_FAULTS } from '@sumikeshi/messages';
import type { Scope } from '@sumikeshi/project';
import { reworded, SumikeshiError, warning, type Warning } from '@sumikeshi/text';
import type { Passage } from './passage.js';
import type { ReviewSpan } from './stored/hidden-words.js';
import { loadReview } from './stored/load.js';
import type { PassageState, Review } from './stored/review.js';

type Labelled = Pick<Member, 'label' | 'current'>;

/** What the reviews say of one text. */
interface Said {
  readonly keeps: readonly string[];
  find(text: string): { readonly reviewed: ReviewSpan[]; readonly reviewedElsewhere: ReviewSpan[] };
}

export const KEY_LOST = warning('review-key-lost', REVIEW_FAULTS.keyLost);

/** The reviews of this project and of the members that a request asks. */
export class GroupReviews {
  readonly #scope: Scope;
  readonly #members: readonly Member[];
  readonly #reviews = new Map<string, Review>();
  /** It is not cleared by a reload, so that a search which reviews them again still says why. */
  readonly #keyless = new Set<string>();
  readonly #damaged = new Map<string, SumikeshiError>();

  constructor(scope: Scope) {
    this.#scope = scope;
    this.#members = [currentMember(scope.project), ...scope.members.filter(({ current }) => !current)];
    this.reload();
  }

  /** The faults of those that cannot be read. */
  get faults(): SumikeshiError[] {
    return [...this.#damaged.values()];
  }

  /** It changes whenever what any of them says does. */
  get digest(): string {
    return this.#members.map((member) => this.of(member)?.digest).join();
  }

  get warnings(): Warning[] {
    return this.#members.flatMap((member) => {
      const fault = this.#damaged.get(member.label);
      if (fault === undefined) return this.#keyless.has(member.label) ? aboutMember(member, KEY_LOST) : [];
      return aboutMember(member, reworded(fault, REVIEW_FAULTS.unreadable));
    });
  }

  reload(): void {
    this.#reviews.clear();
    this.#damaged.clear();
    for (const member of this.#members) {
      try {
        const review = loadReview(this.#scope.project, member);
        if (review !== undefined) this.#reviews.set(member.label, review);
        if (review?.isNewlyKeyless) this.#keyless.add(member.label);
      } catch (error) {
        if (!(error instanceof SumikeshiError)) throw error;
        this.#damaged.set(member.label, error);
      }
    }
  }

  of(member: Labelled): Review | undefined {
    return this.#reviews.get(member.label);
  }

  stateOf(member: Labelled, passage: Passage): PassageState {
    return this.of(member)?.stateOf(passage) ?? 'waiting';
  }

  /** Whether a member's review has read all of these passages, and withholds none. */
  covers(member: Labelled, passages: readonly Passage[]): boolean {
    return passages.every((each) => this.stateOf(member, each) === 'reviewed');
  }

  /** What it hides and withholds is then unknown. */
  isDamaged(member: Labelled): boolean {
    return this.#damaged.has(member.label);
  }

  /**
   * Another member's reviewed passages go by its own review. Any other text may quote any project, and goes by them all.
   * One of unknown origin loses all that this project's review hides, and gains nothing from what that keeps.
   */
  about(origin: Labelled | undefined, passages: readonly Passage[] = [], { isQuery = false } = {}): Said {
    const own = this.of(origin ?? THIS_PROJECT);
    const isRead = origin?.current === false && passages.length > 0 && this.covers(origin, passages);
    const others = isRead ? [] : [...this.#reviews.values()].filter((review) => review !== own);
    const findOwn = own?.finderFor(passages);
    return {
      keeps: (origin && own?.keepsIn(passages)) ?? [],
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
