import { readProvenance } from '@sumikeshi/git';
import { currentMember, memberInWords } from '@sumikeshi/group-config';
import { harnessMemSource } from '@sumikeshi/memory-search';
import { DOCTOR, fromEnglish, SYSTEM, type Message } from '@sumikeshi/messages';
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
import { wordsOf } from '@sumikeshi/text';
import { checkTypedNames } from './typed-names.js';

const SERVER_FIXES: Readonly<Record<string, Message>> = {
  'harness-mem-retrieval-off': DOCTOR.enableRetrieval,
  'harness-mem-shared-name': DOCTOR.renameFolders,
} satisfies Partial<Record<ErrorCode, Message>>;

function about(member: Member, checks: readonly Check[]): Check[] {
  return checks.map((check) => ({ ...check, message: SYSTEM.about(memberInWords(member), check.message) }));
}

function checkFolder(project: Project, member: Member): Check[] {
  const { name, root } = member;
  const problem = member.problem && wordsOf(member.problem);
  if (problem !== undefined) return [fail(problem.message, DOCTOR.findMember, problem.detail)];
  if (root === undefined) return [fail(DOCTOR.noFolder, DOCTOR.findMember, name)];
  const { notes, warnings, unread } = surveyNotes(project, { ...member, root });
  const count = notes > 0 ? DOCTOR.noteCount(notes) : DOCTOR.noNotes;
  const found = unread === undefined ? count : DOCTOR.withUnread(count, fromEnglish(unread));
  return [
    notes > 0 ? ok(found, root) : warn(found, DOCTOR.addNotes, root),
    ...warnings.map(wordsOf).map(({ message, detail }) => warn(message, DOCTOR.mendNote, detail)),
  ];
}

/** Asks the server as a search would. What it finds is dropped unread. */
async function checkServer(project: Project, members: readonly Member[]): Promise<Check[]> {
  const projects = members.map((member) => (member.current ? { ...member, root: project.root } : member));
  const request = { query: 'sumikeshi', projects, limit: 1, surroundings: () => loadSurroundings(project) };
  const { problems } = await harnessMemSource(project).search(request);
  return members.flatMap((member, index) => {
    const problem = problems.find((each) => each.project === index && each.failed);
    if (problem === undefined) return about(member, [ok(DOCTOR.serverAnswers)]);
    const { message, detail = member.name } = wordsOf(problem);
    return about(member, [fail(message, SERVER_FIXES[problem.code] ?? DOCTOR.checkRecords, detail)]);
  });
}

async function checkSource(project: Project, members: readonly Member[]): Promise<Check[]> {
  if (loadPolicy(project).source === 'files')
    return members.flatMap((member) => about(member, checkFolder(project, member)));
  return attempt(DOCTOR.startServer, () => checkServer(project, members));
}

/** A group can be named for a client, so where names are not shown it goes by its number. */
export function inGroup(name: string, index: number, showsNames: boolean, checks: readonly Check[]): Check[] {
  const group = showsNames ? name : String(index + 1);
  return checks.map((check) => ({ ...check, message: DOCTOR.inGroup(group, check.message) }));
}

/** A search reads `own`, `hide` and `notes` from each member's policy file, and a misspelt key there would hide nothing. */
async function checkSettings(project: Project, member: Member): Promise<Check[]> {
  const { root, current } = member;
  if (root === undefined || current) return [];
  const faults = await attempt(DOCTOR.correctMembersPolicy, () => {
    loadPolicy({ ...project, root });
    // This reads the files above it in its repository too.
    noteSettingsOf(project, member);
    return [];
  });
  return about(member, faults);
}

/** A group search fails unless the authors of this project and of each member can be read. */
async function checkHistory(project: Project, member: Member): Promise<Check[]> {
  const { root } = member;
  if (root === undefined) return [];

  return about(member, await attempt(DOCTOR.mendHistory, () => readProvenance(root, project).then(() => [])));
}

/** `ownEntries` counts the user's own entries, which come before the members' and are checked with the rule files. */
async function checkGroup(project: Project, members: readonly Member[], ownEntries: number): Promise<Check[]> {
  if (members.length === 0) return [warn(DOCTOR.noMembers, DOCTOR.run('sumikeshi groups add GROUP MEMBER...'))];
  const settings = await Promise.all(members.map((member) => checkSettings(project, member)));
  // What may be read of a member is not known until its policy file loads.
  const readable = members.filter((_, at) => settings[at]!.length === 0);
  const dictionaries = await attempt(DOCTOR.correctMembersDictionary, () => {
    const { entries } = loadDictionary(project, { members: readable });
    return checkTypedNames(entries.slice(ownEntries), DOCTOR.membersDictionary);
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
    ok(DOCTOR.source(source)),
    ...(await checkHistory(project, currentMember(project))),
    ...(checksAlone ? await checkSource(project, loadMembers(project, ['.'])) : []),
  ];
  const ownEntries = loadDictionary(project).entries.length;
  for (const [index, { name, members }] of groups.entries()) {
    checks.push(...inGroup(name, index, showsNames, await checkGroup(project, members, ownEntries)));
  }
  return checks;
}
