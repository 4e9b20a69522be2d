import { verifyAuditLog, type AuditRecord, type SealCheck } from '@sumikeshi/audit-log';
import { loadDeclaredNames } from '@sumikeshi/declared-names';
import { scanHtml, type Finding } from '@sumikeshi/final-scan';
import { REQUEST_FAULTS } from '@sumikeshi/messages';
import { auditLogPath, everyoneIn, loadScope, sealingOf, type Project } from '@sumikeshi/project';
import { renderAuditReport, type AuditReportData, type Language } from '@sumikeshi/report';
import { SumikeshiError, type Range } from '@sumikeshi/text';
import * as z from 'zod';
import { mapStrings } from '../formats/data.js';
import { scanOptions } from '../layers/scan-options.js';
import type { Cleared } from '../output/cleared.js';
import { release } from '../output/release.js';
import { statusIn } from '../review/status.js';
import { testFor, type AuditFilter } from './read-audit.js';

export interface AuditReportRequest extends Pick<AuditFilter, 'since' | 'until'> {
  /** English by default. */
  readonly language?: 'ja' | 'en';
}

export interface AuditReportOutput {
  readonly html: string;
  /** What the page says of the seals, with the place of each fault. */
  readonly seals: SealCheck;
}

function dayOf(timestamp: string): string {
  return timestamp.slice(0, 10);
}

/** Rounded down, so that 100 means all. A count would tell the client how large the other projects are. */
async function percentReviewed(opened: Project): Promise<number | undefined> {
  // A member that cannot be read is not counted here, and is for `doctor` to report.
  const scope = loadScope({ ...opened, onWarning: () => undefined });
  const members = everyoneIn(scope).filter(({ current }) => !current);
  const statuses = await statusIn({ ...scope, members }).catch((error: unknown) => {
    if (error instanceof SumikeshiError) return undefined;
    throw error;
  });
  if (statuses === undefined) return undefined;
  const done = statuses.reduce((sum, { reviewed, withheld }) => sum + reviewed + withheld, 0);
  const all = statuses.reduce((sum, { waiting }) => sum + waiting, done);
  return all === 0 ? 0 : Math.floor((100 * done) / all);
}

/** Only numbers and days are taken from a line, so nothing that was written into the log can reach the page. */
async function gather(
  project: Project,
  { since, until }: AuditReportRequest,
): Promise<{ data: AuditReportData; seals: SealCheck }> {
  const fits = testFor(project, { since, until });
  const days = new Map<string, { day: string; passed: number; withheld: number }>();
  const counts = { reads: 0, dict: 0, ner: 0, sourceErrors: 0, withoutNer: 0 };
  let damaged = 0;
  const add = ({ timestamp, output_passed_final_scan: passed, redaction_count, notes = [] }: AuditRecord): void => {
    const day = dayOf(timestamp);
    if (!days.has(day)) days.set(day, { day, passed: 0, withheld: 0 });
    days.get(day)![passed ? 'passed' : 'withheld']++;
    counts.dict += redaction_count.dict;
    counts.ner += redaction_count.ner;
    counts.reads += Number(notes.includes('read'));
    counts.sourceErrors += Number(notes.includes('source_error'));
    counts.withoutNer += Number(notes.includes('ner_unavailable'));
  };
  const seals = await verifyAuditLog(auditLogPath(project), sealingOf(project), {
    ordinaryOnly: true,
    onLine: (line) => {
      if ('problem' in line) damaged++;
      else if (fits(line.record)) add(line.record);
    },
  });

  const { faults, accepted, ...figures } = seals;
  const data: AuditReportData = {
    today: dayOf(project.now().toISOString()),
    since,
    until,
    days: [...days.keys()].sort().map((day) => days.get(day)!),
    counts,
    percentReviewed: await percentReviewed(project),
    seals: {
      ...figures,
      damaged,
      faulty: faults.reduce((sum, { count }) => sum + count, 0),
      accepted: accepted.map(({ timestamp, ...lines }) => ({ ...lines, day: dayOf(timestamp) })),
    },
  };
  return { data, seals };
}

/** Layer 3, with the members of every group. A client called Summary is not given away by a heading that every report has. */
function scan(project: Project, html: string, data: AuditReportData, language: Language): Finding[] {
  const scope = loadScope(project);
  const options = scanOptions(scope.policy, loadDeclaredNames(scope), false);
  const blanked = mapStrings(data, ({ text, key }) => (key === 'state' || isDay(text) ? text : ''));
  const fixedWords = renderAuditReport(blanked as AuditReportData, language);
  const findNames = (text: string): Range[] =>
    options.findNames(text).filter(({ start, end }) => !fixedWords.includes(text.slice(start, end)));
  return scanHtml(html, { ...options, allowCommonWords: false, findNames });
}

function isDay(text: string): boolean {
  return z.iso.date().safeParse(text).success;
}

/** A page about the project's audit log that its client may see. It names no project or group, and leaves no audit line. */
export function auditReport(project: Project, request: AuditReportRequest = {}): Promise<Cleared<AuditReportOutput>> {
  const { since, until, language = 'en' } = request;
  return release(project, undefined, async () => {
    if ([since, until].some((day) => day !== undefined && !isDay(day))) {
      throw SumikeshiError.of('invalid-request', REQUEST_FAULTS.badDates);
    }
    const { data, seals } = await gather(project, request);
    const html = renderAuditReport(data, language);
    return { output: { html, seals }, findings: scan(project, html, data, language) };
  });
}
