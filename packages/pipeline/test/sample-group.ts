import { join } from 'node:path';
import {
  fakeHarnessMem,
  machine,
  SAMPLE_DICTIONARY,
  SAMPLE_PROJECTS,
  writeFiles,
  type Files,
} from '@sumikeshi/testing';
import { openProject, render, search } from '../src/index.js';

export const GROUP = 'Tools';
export const RULES = '.claude/rules';
export const policyOf = (settings: string): string => `schema_version: sumikeshi.v1\n${settings}\n`;

/** Where the members' notes are kept: in their folders, or on a server that has them with or without a folder here. */
export const SOURCES = ['files', 'harness-mem', 'harness-mem without folders'] as const;

interface Setup {
  /** Each member's notes, as text by title. This project is `app`. */
  readonly notes?: Partial<Record<'app' | 'kurogane-shop' | 'hibari-cms', Record<string, string>>>;
  readonly source?: (typeof SOURCES)[number];
  readonly policy?: string;
  readonly files?: Files;
  readonly server?: object;
}

/** The group Tools with the sample dictionary, and only the notes that a test gives it. */
export async function sampleGroup({ notes = {}, source = 'files', policy = '', files = {}, server: abilities }: Setup) {
  const onServer = source !== 'files';
  const groupsFile = `work/app/${RULES}/cross-project-groups.yaml`;
  const all = Object.entries({ app: {}, 'kurogane-shop': {}, 'hibari-cms': {}, ...notes }).flatMap(([member, own]) =>
    Object.entries({ 配色: '青にする。', ...own }).map(([title, content]) => ({ member, title, content })),
  );
  const hasFolder = (member: string): boolean => member === 'app' || source !== 'harness-mem without folders';
  const folders = all
    .filter(({ member }) => hasFolder(member))
    .map(({ member, title, content }, at) =>
      onServer ? [`work/${member}/`, ''] : [`work/${member}/.claude/memory/${at}.md`, `# ${title}\n${content}\n`],
    );
  const pc = machine({
    [groupsFile]: SAMPLE_PROJECTS[groupsFile],
    [`work/app/${RULES}/client-redaction.yaml`]: SAMPLE_DICTIONARY,
    [`work/app/${RULES}/sumikeshi.yaml`]: policyOf(
      `source: ${onServer ? 'harness-mem' : 'files'}\nfinal_scan: { allow_common_words: true }\n${policy}`,
    ),
    ...Object.fromEntries(folders),
    ...files,
  });
  const folderOf = (member: string): string => join(pc.folder, hasFolder(member) ? 'work' : 'elsewhere', member);
  const records = all.map(({ member, ...record }) => ({ ...record, project: folderOf(member) }));
  const server = onServer ? await fakeHarnessMem({ records, requestsPerMinute: Infinity, ...abilities }) : undefined;
  const warnings = [];
  const env = { ...pc.env, ...server?.env };
  const project = openProject({ cwd: pc.root, home: pc.home, env, onWarning: (warning) => warnings.push(warning) });
  const results = async (query: string, options = {}) =>
    (await search(project, { query, group: GROUP, ...options })).report.results;
  return {
    pc,
    env,
    project,
    server,
    warnings,
    folderOf,
    results,
    snippets: async (query: string) => (await results(query)).map(({ snippet }) => snippet),
    /** What a text becomes on a page. */
    async rendered(text: string, options: object = { group: GROUP }) {
      const template = join(pc.folder, 'page.html.template');
      writeFiles(pc.folder, { 'page.html.template': '<body><p>{{text}}</p></body>' });
      const { html } = await render(project, { template, data: { text }, ...options });
      return /<p>(.*?)<\/p>/s.exec(html)[1].replace(/<[^>]*>/g, '');
    },
  };
}
