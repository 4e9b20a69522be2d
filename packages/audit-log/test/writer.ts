// A process that appends COUNT lines to LOG, for the tests of several writers and of a full disk.
import { appendAuditRecord, hashQuery } from '../src/index.js';

const [log, group, count] = process.argv.slice(2) as [string, string, string];
try {
  for (let line = 0; line < Number(count); line++) {
    await appendAuditRecord(log, {
      group_name: group,
      // Longer than a page of memory, which is as much as a pipe would keep whole.
      member_projects: ['長'.repeat(2000)],
      query_hash: hashQuery('認証'),
      redaction_count: { dict: line, ner: 0 },
      output_passed_final_scan: true,
    });
  }
} catch (error) {
  process.stdout.write((error as Error).message);
}
