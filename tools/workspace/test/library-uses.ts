interface Use {
  readonly imports: string;
  readonly right: string;
  readonly prints: string;
  /** Compiles only if the types have decayed to `any`, so each leans on a type from another file or package. */
  readonly wrong: string;
}

/** A use of each library that reaches its data files and dependencies. It runs in the sample project. */
export const USES: Record<string, Use> = {
  text: {
    imports: 'decodeText, fold',
    right:
      "console.log(fold('&#x4E2D;').text + decodeText(new Uint8Array([0x82, 0xa0, 0x82, 0xa2, 0x82, 0xa4]), 'x'));",
    prints: '中あいう',
    wrong: "fold('a').text.toFixed();",
  },
  'config-file': {
    imports: 'parseConfig',
    right: `import * as z from 'zod';
      const settings = parseConfig('port: 80', z.strictObject({ port: z.number() }), 'settings.yaml');
      console.log(settings.port + 1);`,
    prints: '81',
    wrong: 'settings.port.trim();',
  },
  git: {
    imports: 'readProvenance',
    right: "const { remotes } = await readProvenance('.');\nconsole.log(remotes.length);",
    prints: '0',
    wrong: 'remotes[0].toFixed();',
  },
  'group-config': {
    imports: 'findGroup, groupsFileSchema, readGroups',
    right: "console.log(findGroup(readGroups('.claude/rules/cross-project-groups.yaml'), 'Tools').members.join());",
    prints: 'app,kurogane-shop,hibari-cms',
    wrong: 'groupsFileSchema.parse({}).teams;',
  },
  'redact-dict': {
    imports: 'compileDictionary, readDictionary',
    right: `const [span] = compileDictionary([readDictionary('.claude/rules/client-redaction.yaml')]).findSpans('norai-corp');
      console.log(span.marker);`,
    prints: '[Client_A]',
    wrong: 'span.start.trim();',
  },
  'redact-ner': {
    imports: 'isCommonKatakana, loadNameDetector',
    right: `const [[span]] = (await loadNameDetector()).findSpans(['佐藤さんに確認する。']);
      console.log(span.start, span.end, isCommonKatakana('プロジェクト'));`,
    prints: '0 2 true',
    wrong: 'span.start.trim();',
  },
  'final-scan': {
    imports: 'scanHtml',
    right: "console.log(scanHtml('<p>ノライ<b>コーポ</b></p>')[0].rule);",
    prints: 'katakana-run',
    wrong: "scanHtml('', { findNames: () => [{ start: '0', end: 1 }] });",
  },
  'audit-log': {
    imports: 'appendAuditRecord, hashQuery, readAuditLog',
    right: `const record = await appendAuditRecord('audit.jsonl', {
        group_name: 'Tools', member_projects: [], query_hash: hashQuery('認証'),
        redaction_count: { dict: 0, ner: 0 }, output_passed_final_scan: true,
      });
      for await (const { line } of readAuditLog('audit.jsonl')) console.log(line, record.schema_version);`,
    prints: '1 cross-project-audit.v1',
    wrong: 'record.query;',
  },
  'memory-search': {
    imports: 'filesSource',
    right: `const projects = [{ name: 'app', root: decodeURIComponent(new URL('.', import.meta.url).pathname) }];
      const { hits, problems } = await filesSource({ home: '../../home', env: {} }).search({ query: '認証', projects, limit: 1 });
      console.log(hits[0].title);`,
    prints: '認証の方針',
    wrong: 'problems[0].message.toFixed();',
  },
  report: {
    imports: 'builtInTemplate, renderReport',
    right: `const page = renderReport(builtInTemplate('plan-brief', 'en'), { user_request: '<CI>', my_understanding: 'CI' });
      console.log(page.includes('&lt;CI&gt;'), page.includes('<style>'));`,
    prints: 'true true',
    wrong: "builtInTemplate('plan-brief', 'fr');",
  },
  pipeline: {
    imports: 'openProject, search, type Cleared, type SearchOutput',
    right: `const output = await search(openProject({ cwd: '.', home: '../../home' }), { query: '期限', group: 'Tools' });
      console.log(/\\[Client_A\\]の\\[Person_A\\]さんと\\[Entity\\]さん/.test(output.report.results[0].snippet));`,
    prints: 'true',
    wrong: 'const forged: Cleared<SearchOutput> = { ...output, html: "<p>NoraiCorp</p>" };',
  },
};

/** A module that runs the right use, and compiles only if the wrong one does not. */
export function moduleUsing(library: string, specifier: string): string {
  const { imports, right, wrong } = USES[library];
  return `import { ${imports} } from '${specifier}';\n${right}\nexport function misuse() {\n// @ts-expect-error\n${wrong}\n}\n`;
}
