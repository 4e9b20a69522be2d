import { GUIDE, type Message } from '@sumikeshi/messages';
import { loadGroups } from '@sumikeshi/pipeline';
import { candidatesFor, findTypedProject, planMembers, usualGroup, type Candidate } from '@sumikeshi/setup';
import type { Session } from '../../session.js';
import { install } from '../install.js';
import { addMembers, removeMembers } from '../members.js';
import { askText, oneLine, tick } from '../prompts.js';
import { planRuleFiles } from '../rule-files.js';

export interface ChosenGroup {
  readonly name: string;
  /** The folders of the members that were added just now. */
  readonly joined: ReadonlySet<string | undefined>;
}

async function askName(session: Session): Promise<string> {
  const names = loadGroups(session.project).map(({ name }) => name);
  if (names.length > 0) await session.printLines([oneLine(session, GUIDE.groupsSoFar(names.join(', ')))]);
  return askText(session, GUIDE.askGroup, {
    usual: usualGroup(session.project),
    faultIn: (name) => (/^[^-]/.test(name) ? undefined : GUIDE.badGroup),
  });
}

async function tickProjects(session: Session, candidates: readonly Candidate[]): Promise<Candidate[]> {
  if (candidates.length === 0) return session.printLines([GUIDE.noNeighbours]).then(() => []);
  const choices = candidates.map((value) => ({
    value,
    name: value.root === undefined ? GUIDE.missingMember(value.name) : value.name,
    checked: value.isMember,
  }));
  return tick(session, GUIDE.askProjects, choices);
}

async function askPaths(session: Session): Promise<Candidate[]> {
  const typed: Candidate[] = [];
  const faultIn = (path: string): Message | undefined =>
    path === '' ? undefined : findTypedProject(session.project, path).fault;
  for (let path; (path = await askText(session, GUIDE.askPath, { faultIn })) !== '';)
    typed.push(findTypedProject(session.project, path).found!);
  return typed;
}

/** Asks which projects to search together. Nothing is written until the last of its questions is answered. */
export async function chooseGroup(session: Session): Promise<ChosenGroup> {
  const { project } = session;
  const name = await askName(session);
  const ticked = await tickProjects(session, candidatesFor(project, name));
  const others = [...ticked, ...(await askPaths(session))];
  const { isNew, added, removed } = planMembers(project, name, others);

  if (isNew) {
    const starters = planRuleFiles(session, { global: true, onlyMissing: false });
    await install(session, { global: true, rules: starters.filter(({ outcome }) => outcome !== 'kept') });
  }
  // A group that exists is edited in whichever file has it, since the project's would override the home folder's.
  const names = added.map((member) => member.name);
  if (added.length > 0) await addMembers(session, name, names, { global: isNew });
  if (removed.length > 0) await removeMembers(session, name, removed, {});
  if (added.length + removed.length === 0) session.note(GUIDE.unchanged);
  if (others.length === 0) session.note(GUIDE.alone);
  return { name, joined: new Set(added.map(({ root }) => root)) };
}
