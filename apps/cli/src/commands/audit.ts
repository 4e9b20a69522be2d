import { resolve } from 'node:path';
import { Option, type Command } from '@commander-js/extra-typings';
import { appendAuditRecord, type AuditRecord } from '@sumikeshi/audit-log';
import { AUDIT_TEXT, fromEnglish, IN_AND_OUT, joined, USAGE } from '@sumikeshi/messages';
import { acceptAuditFaults, auditReport, readAudit, verifyAudit } from '@sumikeshi/pipeline';
import { auditLogToWrite } from '@sumikeshi/project';
import { printable, warning } from '@sumikeshi/text';
import { formatCsv } from '../audit/csv.js';
import { adviceOn, describeFault, describeSeals, summariseSeals } from '../audit/seals-text.js';
import { writePage } from '../cleared-output.js';
import { invalidValue } from '../commander-errors.js';
import { EXIT, withExitCodes } from '../failure.js';
import { choice, commaList, notBlank, queryHash, subcommand, wholeNumber } from '../options.js';
import { type Session } from '../session.js';

function describe(session: Session, record: AuditRecord): string {
  const { timestamp, group_name: group, member_projects: members, redaction_count: count, notes = [] } = record;
  const outcome = record.output_passed_final_scan ? AUDIT_TEXT.passed : AUDIT_TEXT.withheld;
  const columns = [timestamp, outcome, record.query_hash.slice(0, 12), AUDIT_TEXT.counts(count.dict, count.ner)];
  return printable(session.say(joined([...columns, `${group} (${members.join(', ')})`, ...notes], '  '))).replaceAll(
    '\n',
    ' ',
  );
}

function day(value: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.startsWith(value)) return value;
  throw invalidValue(USAGE.date);
}

const SINCE = new Option('--since <date>', 'only searches on or after this day (UTC)').argParser(day);
const UNTIL = new Option('--until <date>', 'only searches on or before this day (UTC)').argParser(day);

function addList(audit: Command, session: Session): void {
  subcommand(audit, 'list', 'list the searches, oldest first', 'audit list --query "認証" --since 2026-04-01')
    .option('--query <text>', 'only searches for exactly this text, found by its hash')
    .option('--group <name>', 'only searches of this group')
    .addOption(SINCE)
    .addOption(UNTIL)
    .option('--blocked', 'only searches that were blocked or failed')
    .option('--limit <n>', 'only the latest n', wholeNumber)
    .addOption(choice('--format <format>', '(default: text)', ['text', 'json', 'csv']))
    .option('--file <file>', "read this log instead of the project's")
    .action(async (flags) => {
      const records: AuditRecord[] = [];
      let damaged = 0;
      for await (const line of readAudit(session.project, flags)) {
        if ('problem' in line) damaged++;
        else records.push(line.record);
      }
      const shown = records.slice(Math.max(0, records.length - (flags.limit ?? records.length)));
      if (flags.format === 'json') await session.printJson(shown);
      else if (flags.format === 'csv') await session.print(formatCsv(shown));
      else await session.printLines(shown.map((record) => describe(session, record)));
      if (shown.length === 0 && flags.format !== 'json') session.note(AUDIT_TEXT.noSearches);
      if (damaged > 0) session.warn(warning('audit-log-damaged', AUDIT_TEXT.skipped(damaged)));
    });
}

function addVerify(audit: Command, session: Session): void {
  subcommand(audit, 'verify', 'check that every line is whole, in the format and as it was sealed', 'audit verify')
    .option('--file <file>', "check this log instead of the project's")
    .addHelpText('after', '\nExit codes: 1 a damaged line or a broken seal; 2 usage; 3 the seals cannot be checked.')
    .action(async ({ file }) => {
      const { valid, damaged, seals } = await verifyAudit(session.project, { file });
      for (const { line, problem } of damaged) session.note(AUDIT_TEXT.damagedLine(line, fromEnglish(problem)));
      for (const fault of seals?.faults ?? []) session.note(describeFault(fault));
      const aboutSeals = seals === undefined ? [] : describeSeals(seals);
      await session.printLines([AUDIT_TEXT.lines(valid, damaged.length), ...aboutSeals]);
      for (const advice of seals === undefined ? [] : adviceOn(seals)) session.note(advice);
      if (damaged.length > 0 || seals?.state === 'broken') session.exitCode = EXIT.failure;
      else if (seals?.state === 'unchecked') session.exitCode = EXIT.notFound;
    });
}

function addAccept(audit: Command, session: Session): void {
  subcommand(audit, 'accept', "record that you have seen the seals' faults, and go on", 'audit accept').action(
    async () => {
      const { state, faults, unchecked } = await acceptAuditFaults(session.project);
      if (state !== 'broken' && state !== 'unchecked') return session.printLines([AUDIT_TEXT.nothingToAccept]);
      await session.printLines([
        ...faults.map(describeFault),
        ...(unchecked > 0 || state === 'unchecked' ? [AUDIT_TEXT.otherKey] : []),
        AUDIT_TEXT.nowAccepted,
      ]);
    },
  );
}

function addReport(audit: Command, session: Session): void {
  subcommand(
    audit,
    'report',
    "make a page about the log that this project's client may see",
    'audit report --since 2026-04-01 --until 2026-06-30 --out audit.html',
  )
    .addOption(SINCE)
    .addOption(UNTIL)
    .requiredOption('--out <file>', 'the page to write')
    .addOption(choice('--lang <language>', "the page's language (default: ja under a Japanese locale)", ['ja', 'en']))
    .action(async ({ since, until, out, lang }) => {
      const language = lang ?? session.language;
      const output = await auditReport(session.project, { since, until, language });
      await writePage(session, out, output);
      if (out !== '-') session.note(IN_AND_OUT.wrote(out));
      if (output.seals.state === 'intact') return;
      session.warn(warning('audit-seals', AUDIT_TEXT.pageShows(summariseSeals(output.seals))));
    });
}

function addAppend(audit: Command, session: Session): void {
  subcommand(
    audit,
    'append',
    'add one line, for a search made elsewhere',
    'audit append --group PersonalTools --members my-cli,my-blog --query-hash "$HASH" --dict-count 2 --ner-count 1 --passed-final-scan true',
  )
    .requiredOption('--group <name>', "the group's name", notBlank)
    .requiredOption('--members <csv>', 'the members that were searched', commaList)
    .requiredOption('--query-hash <hex>', "the query's SHA-256, never the query", queryHash)
    .requiredOption('--dict-count <n>', 'names that the dictionary hid', wholeNumber)
    .requiredOption('--ner-count <n>', 'names that the detector hid', wholeNumber)
    .addOption(
      choice('--passed-final-scan <result>', 'whether the output passed', ['true', 'false']).makeOptionMandatory(),
    )
    .option('--out <file>', "add to this log instead of the project's")
    .addHelpText('after', '\nExit codes: 2 usage; 3 the log cannot be written.')
    .action((flags) =>
      withExitCodes(
        { 'audit-log-unwritable': EXIT.logUnwritable, 'state-not-ignored': EXIT.logUnwritable },
        async () => {
          const { project, host } = session;
          const path = flags.out === undefined ? await auditLogToWrite(project) : resolve(host.cwd, flags.out);
          await appendAuditRecord(path, {
            group_name: flags.group,
            member_projects: flags.members,
            query_hash: flags.queryHash,
            redaction_count: { dict: flags.dictCount, ner: flags.nerCount },
            output_passed_final_scan: flags.passedFinalScan === 'true',
          });
        },
      ),
    );
}

export function addAudit(program: Command, session: Session): void {
  const audit = subcommand(program, 'audit', 'read, check or add to the log of cross-project searches', 'audit list');
  for (const add of [addList, addVerify, addAccept, addReport, addAppend]) add(audit, session);
}
