import { Option, type Command } from '@commander-js/extra-typings';
import { parseJson } from '@sumikeshi/config-file';
import { RENDER } from '@sumikeshi/messages';
import { render, type RenderRequest } from '@sumikeshi/pipeline';
import { PAGE_NAMES } from '@sumikeshi/report';
import { warning } from '@sumikeshi/text';
import { writePage } from '../cleared-output.js';
import { EXIT, usageError, withExitCodes } from '../failure.js';
import { fileInput, readInput } from '../input.js';
import {
  choice,
  commaList,
  groupOption,
  notBlank,
  ONLY_DICTIONARY,
  PAGE_LANGUAGE,
  queryHash,
  subcommand,
} from '../options.js';
import type { Session } from '../session.js';

function auditOf(group?: string, members?: string[], hash?: string): RenderRequest['audit'] {
  if (group !== undefined && hash !== undefined) return { group, members: members ?? [], queryHash: hash };
  if ((group ?? members ?? hash) === undefined) return undefined;
  throw usageError(RENDER.auditNeedsBoth);
}

export function addRender(program: Command, session: Session): void {
  subcommand(
    program,
    'render',
    'turn JSON data into an HTML page',
    'render --template plan-brief --data brief.json --out brief.html --with-redaction',
    'render --template plan-brief --data brief.json --out proposal.html --for-client',
  )
    .requiredOption('--template <name>', `a path, a name in templates/html/, ${PAGE_NAMES.join(' or ')}`)
    .requiredOption('--data <file>', 'a JSON file, or - for standard input')
    .requiredOption('--out <file>', 'the page to write')
    .option('--with-redaction', 'hide names, and scan the finished page')
    .option('--for-client', 'make a page to hand over: nothing is replaced, and any trace of another project blocks it')
    .option('--client-dict <file>', ONLY_DICTIONARY)
    .addOption(groupOption("redact with this group's names too, and write an audit line"))
    .option('--query <text>', "what the audit line hashes (default: the data's user_request)")
    .addOption(
      new Option('--audit-group <name>', 'redact, and write an audit line for a search made elsewhere')
        .argParser(notBlank)
        .conflicts('crossProjectGroup'),
    )
    .option('--audit-members <csv>', "that search's members", commaList)
    .option('--audit-query-hash <hex>', "the SHA-256 of that search's query", queryHash)
    .addOption(choice('--lang <language>', PAGE_LANGUAGE, ['ja', 'en']))
    .addHelpText('after', '\nExit codes: 1 blocked or failed; 2 usage; 3 template or data not found; 4 invalid JSON.')
    .action(async (flags) => {
      const {
        template,
        crossProjectGroup: group,
        query,
        clientDict: dictionaryFile,
        lang: language,
        forClient,
      } = flags;
      const audit = auditOf(flags.auditGroup, flags.auditMembers, flags.auditQueryHash);
      if (query !== undefined && group === undefined) throw usageError(RENDER.queryNeedsGroup);
      const redact = flags.withRedaction === true;
      if (dictionaryFile !== undefined && !redact && !forClient && (group ?? audit) === undefined) {
        session.warn(warning('not-redacted', RENDER.notRedacted));
      }
      const input = fileInput(session, flags.data);
      const dataCodes = {
        'file-not-found': EXIT.notFound,
        'invalid-json': EXIT.invalidJson,
        'undecodable-text': EXIT.invalidJson,
      };
      const data = await withExitCodes(dataCodes, async () => parseJson(await readInput(session, input), input));
      const output = await withExitCodes({ 'template-not-found': EXIT.notFound }, () =>
        render(session.project, { template, data, language, redact, forClient, dictionaryFile, group, query, audit }),
      );
      await writePage(session, flags.out, output);
    });
}
