import { TEMPLATE_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import type { Page } from './page.js';
import { planBrief } from './plan-brief.js';
import { proposal } from './proposal.js';
import { searchReport } from './search-report.js';

const PAGES = { 'search-report': searchReport, 'plan-brief': planBrief } satisfies Record<string, Page>;

export type PageName = keyof typeof PAGES;

/** The names of the built-in pages. */
export const PAGE_NAMES: readonly PageName[] = Object.freeze(Object.keys(PAGES) as PageName[]);

/** A caller in JavaScript can pass any name. */
export function pageNamed(name: PageName): Page {
  if (PAGE_NAMES.includes(name)) return PAGES[name];
  throw SumikeshiError.of('template-not-found', TEMPLATE_FAULTS.noBuiltIn(PAGE_NAMES.join(', ')));
}

export function pageOf(name: PageName, forClient = false): Page {
  return forClient ? proposal : pageNamed(name);
}
