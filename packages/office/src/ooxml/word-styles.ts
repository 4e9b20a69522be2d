import type { Budget } from '../limits.js';
import { child, findAll, isTrue, type Element } from './xml.js';

/** A damaged file may have styles that are based on each other. */
const LONGEST_CHAIN = 20;
const BODY_TEXT_LEVEL = 9;

const valueOf = (element: Element | undefined, ...path: string[]): string | undefined =>
  child(element, ...path)?.attributes.val;

/** Answers questions about paragraphs and runs, whose own properties come before those of their styles. */
export class WordStyles {
  readonly #styles: ReadonlyMap<string | undefined, Element>;
  readonly #budget: Budget;

  constructor(root: Element | undefined, budget: Budget) {
    this.#budget = budget;
    this.#styles = new Map(findAll(root, 'style').map((style) => [style.attributes.styleId ?? '', style]));
  }

  /** A style's id depends on Word's language, but the stored name of a built-in style does not. */
  headingLevel(paragraph: Element): number | undefined {
    for (const each of this.#chain(paragraph, 'pPr', 'pStyle')) {
      const outline = Number(valueOf(each, 'pPr', 'outlineLvl'));
      if (outline >= 0) return outline < BODY_TEXT_LEVEL ? outline + 1 : undefined;
      const named = /^(?:heading ([1-9])|title)$/i.exec(valueOf(each, 'name') ?? '');
      if (named) return Number(named[1] ?? 1);
    }
    return undefined;
  }

  isListItem(paragraph: Element): boolean {
    const lists = this.#chain(paragraph, 'pPr', 'pStyle').flatMap(
      (each) => valueOf(each, 'pPr', 'numPr', 'numId') ?? [],
    );
    return (lists[0] ?? '0') !== '0';
  }

  /** Whether the element is hidden text. It is undefined when neither it nor its style says. */
  isHidden(element: Element): boolean | undefined {
    const chain = element.name === 'p' ? this.#chain(element, 'pPr', 'pStyle') : this.#chain(element, 'rPr', 'rStyle');
    const vanish = chain.flatMap((each) => child(each, 'rPr', 'vanish') ?? [])[0];
    return vanish && isTrue(vanish.attributes.val ?? '1');
  }

  #chain(element: Element, ...pathToStyle: string[]): Element[] {
    this.#budget.checkTime();
    const chain = [element];
    let style = this.#styles.get(valueOf(element, ...pathToStyle));
    for (; style && chain.length < LONGEST_CHAIN; style = this.#styles.get(valueOf(style, 'basedOn')))
      chain.push(style);
    return chain;
  }
}
