import { readProvenance } from '@sumikeshi/git';
import { currentMember } from '@sumikeshi/group-config';
import { harnessMemSource } from '@sumikeshi/memory-search';
import {
  loadDictionary,
  loadGroups,
  loadMembers,
  loadPolicy,
  loadSurroundings,
  noteSettingsOf,
  surveyNotes,
  type ErrorCode,
  type Member,
  type Project,
} from '@sumikeshi/pipeline';
import { attempt, fail, ok, warn, type Check } from '@sumikeshi/setup';
import { plural } from '../session.js';
import { checkTypedNames } from './typed-names.js';

const FIND_IT =
  'Replace it with its right name or its path (`sumikeshi groups remove`, then `groups add`), or add the folder that holds it to project_roots.';
const ADD_NOTES = 'Keep decisions in Markdown files that git does not ignore, or list their place under notes.include.';
const CHECK_RECORDS = 'Check that harness-mem has records for it, or write the member as its path.';
const SERVER_FIXES: Readonly<Record<string, string>> = {
  'harness-mem-retrieval-off':
    "Set HARNESS_MEM_ENABLE_RETRIEVAL=true in the server's environment, and restart harness-mem.",
  'harness-mem-shared-name':
    'Rename every one of these folders: the one that kept the name would keep the mixed records.',
} satisfies Partial<Record<ErrorCode, string>>;

function checkFolder(project: Project, member: Member): Check[] {
  const { name, label, root, problem } = member;
  if (problem !== undefined) return [fail(`${label}: ${problem.message}`, FIND_IT, problem.detail)];
  if (root === undefined) return [fail(`${label}: its folder was not found`, FIND_IT, name)];
  const { notes, warnings, ...survey } = surveyNotes(project, { ...member, root });
  const unread = survey.unread === undefined ? '' : `; ${survey.unread}`;
  const skipped = warnings.map(({ message, detail }) =>
    warn(`${label}: ${message}`, 'Put that file right, or list it under notes.exclude.', detail),
  );
  if (notes > 0) return [{ ...ok(`${label}: ${plural(notes, 'note')}${unread}`), detail: root }, ...skipped];
  return [warn(`${label}: no notes${unread}`, ADD_NOTES, root), ...skipped];
}

/** Asks the server as a search would. What it finds is dropped unread. */
async function checkServer(project: Project, members: readonly Member[]): Promise<Check[]> {
  const projects = members.map((member) => (member.current ? { ...member, root: project.root } : member));
  const request = { query: 'sumikeshi', projects, limit: 1, surroundings: () => loadSurroundings(project) };
  const { problems } = await harnessMemSource(project).search(request);
  return members.map(({ label, name }, index) => {
    const problem = problems.find((each) => each.project === index && each.failed);
    return problem === undefined
      ? ok(`${label}: harness-mem answers`)
      : fail(`${label}: ${problem.message}`, SERVER_FIXES[problem.code] ?? CHECK_RECORDS, problem.detail ?? name);
  });
}

async function checkSource(project: Project, members: readonly Member[]): Promise<Check[]> {
  if (loadPolicy(project).source === 'files') return members.flatMap((member) => checkFolder(project, member));
  return attempt('Start harness-mem, or set source: files in sumikeshi.yaml.', () => checkServer(project, members));
}

/** A group can be named for a client, so where names are not shown it goes by its number. */
export function groupLead(name: string, index: number, showsNames: boolean): string {
  return `group ${showsNames ? name : index + 1}, `;
}

function startingWith(words: string, checks: readonly Check[]): Check[] {
  return checks.map((check) => ({ ...check, message: words + check.message }));
}

/** A search reads `own`, `hide` and `notes` from each member's policy file, and a misspelt key there would hide nothing. */
async function checkSettings(project: Project, member: Member): Promise<Check[]> {
  const { root, label, current } = member;
  if (root === undefined || current) return [];
  const faults = await attempt("Correct that member's sumikeshi.yaml at that line.", () => {
    loadPolicy({ ...project, root });
    // This reads the files above it in its repository too.
    noteSettingsOf(project, member);
    return [];
  });
  return startingWith(`${label}: `, faults);
}

/** A group search fails unless the authors of this project and of each member can be read. */
async function checkHistory(project: Project, { root, label }: Member): Promise<Check[]> {
  if (root === undefined) return [];
  const fix = 'Run `git log --all` in its folder, and put right what git reports.';
  return startingWith(`${label}: `, await attempt(fix, () => readProvenance(root, project).then(() => [])));
}

/** `ownEntries` counts the user's own entries, which come before the members' and are checked with the rule files. */
async function checkGroup(project: Project, members: readonly Member[], ownEntries: number): Promise<Check[]> {
  if (members.length === 0) return [warn('it has no members', 'Run `sumikeshi groups add GROUP MEMBER...`.')];
  const settings = await Promise.all(members.map((member) => checkSettings(project, member)));
  // What may be read of a member is not known until its policy file loads.
  const readable = members.filter((_, at) => settings[at]!.length === 0);
  const dictionaries = await attempt("Correct that member's dictionary at that line.", () => {
    const { entries } = loadDictionary(project, { members: readable });
    return checkTypedNames(entries.slice(ownEntries), "a member's dictionary");
  });
  const histories = await Promise.all(members.map((member) => (member.current ? [] : checkHistory(project, member))));
  return [...dictionaries, ...settings.flat(), ...histories.flat(), ...(await checkSource(project, readable))];
}

/** Whether each member of each group can be read from the source, or this project when there is no group. */
export async function checkMembers(project: Project, showsNames: boolean): Promise<Check[]> {
  const groups = loadGroups(project).map(({ name, members }) => ({ name, members: loadMembers(project, members) }));
  const { source } = loadPolicy(project);
  const isInGroup = groups.some(({ members }) => members.some(({ current }) => current));
  // A server can confuse this project with another in a search with no group, too.
  const checksAlone = source === 'harness-mem' ? !isInGroup : groups.length === 0;
  const checks = [
    ok(`source: ${source}`),
    ...(await checkHistory(project, currentMember(project))),
    ...(checksAlone ? await checkSource(project, loadMembers(project, ['.'])) : []),
  ];
  const ownEntries = loadDictionary(project).entries.length;
  for (const [index, { name, members }] of groups.entries()) {
    const lead = groupLead(name, index, showsNames);
    checks.push(...startingWith(lead, await checkGroup(project, members, ownEntries)));
  }
  return checks;
}
