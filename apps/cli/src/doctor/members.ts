import { harnessMemSource, readNotes } from '@sumikeshi/memory-search';
import {
  loadDictionary,
  loadGroups,
  loadMembers,
  loadPolicy,
  type Member,
  type Project,
  type SourceName,
} from '@sumikeshi/pipeline';
import { plural } from '../session.js';
import { attempt, fail, ok, warn, type Check } from './check.js';
import { checkTypedNames } from './typed-names.js';

const FIND_IT =
  'Correct its name in the groups file, write it as a path, or add the folder that holds it to project_roots.';

function checkFolder(project: Project, { name, label, root, problem }: Member): Check[] {
  if (problem !== undefined) return [fail(`${label}: ${problem.message}`, FIND_IT, problem.detail)];
  if (root === undefined) return [fail(`${label}: its folder was not found`, FIND_IT, name)];
  const { notes, warnings } = readNotes(root, project);
  const skipped = warnings.map(({ message, detail }) =>
    warn(`${label}: ${message}`, 'Save that note as UTF-8, or split it.', detail),
  );
  if (notes.length > 0) return [{ ...ok(`${label}: ${plural(notes.length, 'note')}`), detail: root }, ...skipped];
  return [
    warn(`${label}: no notes`, 'Keep decisions in .claude/memory/, Plans.md, CLAUDE.md or docs/adr/.', root),
    ...skipped,
  ];
}

/** Asks the server as a search would. What it finds is dropped unread. */
async function checkServer(project: Project, members: readonly Member[]): Promise<Check[]> {
  const projects = members.map((member) => (member.current ? { ...member, root: project.root } : member));
  const { problems } = await harnessMemSource(project).search({ query: 'sumikeshi', projects, limit: 1 });
  return members.map(({ label, name }, index) => {
    const problem = problems.find((each) => each.project === index && each.failed);
    const fix = 'Check that harness-mem has records for it, or write the member as its path.';
    return problem === undefined
      ? ok(`${label}: harness-mem answers`)
      : fail(`${label}: ${problem.message}`, fix, problem.detail ?? name);
  });
}

const SOURCE_CHECKS: Record<SourceName, (project: Project, members: readonly Member[]) => Promise<Check[]>> = {
  files: async (project, members) => members.flatMap((member) => checkFolder(project, member)),
  'harness-mem': (project, members) =>
    attempt('Start harness-mem, or set source: files in sumikeshi.yaml.', () => checkServer(project, members)),
};

function checkSource(project: Project, members: readonly Member[]): Promise<Check[]> {
  return SOURCE_CHECKS[loadPolicy(project).source](project, members);
}

/** A search reads `own` and `hide` from each member's policy file, and a misspelt key there would hide nothing. */
async function checkSettings(project: Project, { root, label, current }: Member): Promise<Check[]> {
  if (root === undefined || current) return [];
  const faults = await attempt("Correct that member's sumikeshi.yaml at that line.", () => {
    loadPolicy({ ...project, root });
    return [];
  });
  return faults.map((fault) => ({ ...fault, message: `${label}: ${fault.message}` }));
}

/** `ownEntries` counts the user's own entries, which come before the members' and are checked with the rule files. */
async function checkGroup(
  project: Project,
  members: readonly Member[],
  shown: string,
  ownEntries: number,
): Promise<Check[]> {
  const dictionaries = await attempt("Correct that member's dictionary at that line.", () => {
    const { entries } = loadDictionary(project, { members });
    return checkTypedNames(entries.slice(ownEntries), "a member's dictionary");
  });
  const settings = await Promise.all(members.map((member) => checkSettings(project, member)));
  const checks =
    members.length === 0
      ? [warn('it has no members', 'List them in the groups file.')]
      : await checkSource(project, members);
  return [...dictionaries, ...settings.flat(), ...checks].map((check) => ({
    ...check,
    message: `group ${shown}, ${check.message}`,
  }));
}

/** Whether each member of each group can be read from the source, or this project when there is no group. */
export async function checkMembers(project: Project, showsNames: boolean): Promise<Check[]> {
  const groups = loadGroups(project);
  const ownEntries = loadDictionary(project).entries.length;
  const checks = [
    ok(`source: ${loadPolicy(project).source}`),
    ...(groups.length === 0 ? await checkSource(project, loadMembers(project, ['.'])) : []),
  ];
  for (const [index, { name, members }] of groups.entries()) {
    // A group can be named for a client.
    const shown = showsNames ? name : String(index + 1);
    checks.push(...(await checkGroup(project, loadMembers(project, members), shown, ownEntries)));
  }
  return checks;
}
