import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Command } from '@commander-js/extra-typings';
import { IN_AND_OUT, USAGE } from '@sumikeshi/messages';
import { KINDS, search, SOURCE_NAMES } from '@sumikeshi/pipeline';
import { warning } from '@sumikeshi/text';
import openInBrowser from 'open';
import { writePage, writeResults } from '../cleared-output.js';
import { usageError } from '../failure.js';
import { choice, groupOption, PAGE_LANGUAGE, repeated, subcommand, wholeNumber } from '../options.js';
import { showReviewProgress } from '../progress.js';
import { screenOf, snippetColumns } from '../screen.js';
import type { Session } from '../session.js';

function formatByEnding(out = ''): 'json' | 'html' | undefined {
  if (/\.json$/i.test(out)) return 'json';
  return /\.html?$/i.test(out) ? 'html' : undefined;
}

/** Commander would take the `-word` of a query for flags. After a space it is an argument, and `-g` stays what it is. */
export function withMinusWords(args: readonly string[]): string[] {
  return args.map((arg, at) =>
    at > 1 && /^-(?!g|h$)\p{L}/u.test(arg) && !/^-(?:g$|-)/.test(args[at - 1]!) ? ` ${arg}` : arg,
  );
}

export function addSearch(program: Command, session: Session): void {
  subcommand(
    program,
    'search',
    'search past decisions, in this project or, with names hidden, in a group',
    'search 認証 方式',
    'search ログイン --also "single sign-on" --since 2026-04-01 -g PersonalTools',
    `search '"read replica" -cache' --kind decision`,
    'search "認証" --cross-project-group PersonalTools --out report.html',
  )
    .argument('<query...>', 'words or a sentence, in Japanese or English; "…" is a phrase, and -word leaves out')
    .addOption(groupOption("search this group's members, hide names and write an audit line"))
    .option('--also <query>', 'another wording, ranked together with the query; may be repeated', repeated)
    .option('--since <date>', 'only what is dated on or after this day, as YYYY-MM-DD')
    .option('--until <date>', 'only what is dated on or before this day')
    .addOption(choice('--kind <kind>', 'only results of this kind', KINDS))
    .option('--from <label>', "only one project's results, such as Project_A, or . for this project")
    .addOption(choice('--source <source>', "where memory is read from (default: the policy's)", SOURCE_NAMES))
    .option('--semantic', 'keep what harness-mem finds by meaning alone')
    .option('--limit <n>', 'the most results to show, up to 100 (default: 5)', wholeNumber)
    .addOption(choice('--format <format>', "(default: by --out's ending, or text)", ['text', 'json', 'html']))
    .option('--out <file>', 'write to this file')
    .option('--open', 'open the page in a browser')
    .addOption(choice('--lang <language>', PAGE_LANGUAGE, ['ja', 'en']))
    .action(async (words, flags) => {
      const {
        crossProjectGroup: group,
        source,
        semantic,
        limit,
        also,
        since,
        until,
        kind,
        from,
        lang: language,
        open,
      } = flags;
      const out = flags.out === '-' ? undefined : flags.out;
      const format = flags.format ?? formatByEnding(out) ?? (open ? 'html' : 'text');
      // A page that goes to a file is printed as text too.
      const hasText = format === 'text' || (format === 'html' && (out !== undefined || open === true));
      const screen = screenOf(session, format === 'html' ? undefined : out);
      const asked = { isDated: since !== undefined || until !== undefined, screen };
      if (open && format !== 'html') throw usageError(USAGE.openNeedsPage);
      const request = {
        query: words.map((word) => word.trim()).join(' '),
        also,
        since,
        until,
        kind,
        from,
        group,
        source,
        semantic,
        limit,
        language,
      };
      const columns = hasText ? snippetColumns(screen, limit) : undefined;
      const onReviewProgress = showReviewProgress(session);
      const output = await search(session.project, { ...request, html: format === 'html', columns, onReviewProgress });

      if (format !== 'html') return writeResults(session, out, output, format, asked);
      if (out === undefined && !open) return writePage(session, undefined, output);
      // The page holds the query, so one that was not asked for by name is kept out of the project.
      const path = out ?? join(await mkdtemp(join(tmpdir(), 'sumikeshi-')), 'report.html');
      await writePage(session, path, output);
      await writeResults(session, undefined, output, 'text', asked);
      session.note(IN_AND_OUT.wrote(path));
      if (!open) return;
      // The path is absolute and no shell reads it, so it can only be taken as a path.
      await openInBrowser(resolve(session.host.cwd, path)).catch(() => {
        session.warn(warning('cannot-open', IN_AND_OUT.cannotOpen));
      });
    });
}
