import { CLIENT_PAGE } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';
import * as z from 'zod';
import { readAsset } from './built-in.js';
import { checkData } from './data.js';
import { field } from './expand.js';
import { isForUserOnly } from './pages/plan-brief.js';
import { proposal } from './pages/proposal.js';
import type { Template } from './template.js';

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A brief's data, less its sources and the other fields that are only for the user. */
export function withoutSources(data: unknown): unknown {
  return isRecord(data) ? Object.fromEntries(Object.entries(data).filter(([key]) => !isForUserOnly(key))) : data;
}

/** The paths of the fields that the data has and its parsed copy lacks. */
function droppedFrom(given: unknown, kept: unknown, path: readonly PropertyKey[] = []): string[] {
  if (kept === undefined) return given === undefined ? [] : [z.core.toDotPath(path)];
  if (typeof given !== 'object' || given === null) return [];
  return Object.entries(given).flatMap(([key, value]) =>
    droppedFrom(value, field(kept, key), [...path, Array.isArray(given) ? Number(key) : key]),
  );
}

/**
 * The template and the data of a page that goes to the client. A Plan Brief becomes a proposal, and keeps only the fields
 * that one shows; `unknown` has the paths of any that no brief has. The text itself is not checked here.
 */
export function pageForClient(given: Template, all: unknown): { template: Template; data: unknown; unknown: string[] } {
  const data = withoutSources(all);
  if (given.builtIn === undefined) return { template: given, data, unknown: [] };
  if (given.builtIn !== 'plan-brief') throw SumikeshiError.of('not-for-client', CLIENT_PAGE.notForSearches);
  const template: Template = { ...given, forClient: true, source: readAsset('proposal.html.template') };
  checkData(template, data);
  const shown = proposal.schema().parse(data);
  return { template, data: shown, unknown: droppedFrom(data, shown) };
}
