import { CLIENT_PAGE } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import { readAsset } from './built-in.js';
import { checkData } from './data.js';
import { isAboutSources } from './pages/plan-brief.js';
import { proposal } from './pages/proposal.js';
import type { Template } from './template.js';

/**
 * The template and the data of a page that goes to the client. A Plan Brief becomes a proposal, and keeps only the fields
 * that one shows. A user's template stays, and loses the fields that tell of sources. The text itself is not checked here.
 */
export function pageForClient(given: Template, data: unknown): { template: Template; data: unknown } {
  if (given.builtIn === undefined) {
    if (typeof data !== 'object' || data === null || Array.isArray(data)) return { template: given, data };
    return { template: given, data: Object.fromEntries(Object.entries(data).filter(([key]) => !isAboutSources(key))) };
  }
  if (given.builtIn !== 'plan-brief') throw SumikeshiError.of('not-for-client', CLIENT_PAGE.notForSearches);
  const template: Template = { ...given, forClient: true, source: readAsset('proposal.html.template') };
  checkData(template, data);
  return { template, data: proposal.schema().parse(data) };
}
