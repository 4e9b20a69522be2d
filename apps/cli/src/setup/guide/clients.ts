import { basename, dirname } from 'node:path';
import { readTracking } from '@sumikeshi/git';
import { GUIDE, type Message } from '@sumikeshi/messages';
import { listedClients, loadMembers, loadPolicy, ruleFiles, suggestNames } from '@sumikeshi/pipeline';
import { identityOf } from '@sumikeshi/redact-dict';
import { showProgress } from '../../progress.js';
import type { Session } from '../../session.js';
import { saveNames, tickNames } from '../names.js';
import { claimNames } from '../own-names.js';
import { askText, oneLine } from '../prompts.js';
import { goingOn } from './going-on.js';
import type { ChosenGroup } from './group.js';

const IN_HOME_FOLDER = { global: true };

/** A stray key, such as the y of an earlier question, would be hidden inside every word that has it. */
function faultInName(name: string): Message | undefined {
  return name === '' || ([...name].length > 1 && /\p{L}/u.test(name)) ? undefined : GUIDE.nameTooShort;
}

export async function nameOwnClient(session: Session): Promise<void> {
  const { project } = session;
  const { names } = loadPolicy(project).own;
  const { path, label, exists } = ruleFiles(project, 'policy').project;
  const isTracked = exists && (await readTracking(dirname(path), basename(path), project)) === 'tracked';
  await session.printLines([
    GUIDE.aboutOwn,
    ...(names.length > 0 ? [oneLine(session, GUIDE.ownSoFar(names.join(', ')))] : []),
    ...(isTracked ? [GUIDE.ownIsTracked(label)] : []),
  ]);
  const name = await askText(session, names.length > 0 ? GUIDE.askMoreOwn : GUIDE.askOwn, { faultIn: faultInName });
  if (name !== '') await claimNames(session, [name]);
}

function isOwnName({ project }: Session, name: string): boolean {
  return loadPolicy(project).own.names.map(identityOf).includes(identityOf(name));
}

/** A member's likely client starts ticked if the member is new, or if an earlier run left it with no client listed. */
async function tickSuggested(session: Session, { name: group, joined }: ChosenGroup): Promise<void> {
  const { project } = session;
  const all = await suggestNames(project, { group, onProgress: showProgress(session) });
  const suggestions = all.filter(({ name }) => !isOwnName(session, name));
  const unnamed = listedClients(project, group).flatMap(({ member, clients }) => (clients.length === 0 ? member : []));
  await tickNames(session, suggestions, IN_HOME_FOLDER, ({ clientOf }) => {
    const [member] = loadMembers(project, clientOf === undefined ? [] : [clientOf]);
    return member !== undefined && !member.current && (joined.has(member.root) || unnamed.includes(member.name));
  });
}

/** Offers the likely names, and then asks for each other project's client, which its notes may never spell out. */
export async function nameOtherClients(session: Session, group: ChosenGroup): Promise<void> {
  const { project } = session;
  await session.printLines([GUIDE.aboutNames]);
  await goingOn(session, () => tickSuggested(session, group));
  const faultIn = (name: string): Message | undefined =>
    faultInName(name) ?? (isOwnName(session, name) ? GUIDE.nameIsOwn : undefined);
  for (const { member, clients } of listedClients(project, group.name)) {
    if (clients.length > 0) await session.printLines([oneLine(session, GUIDE.hiddenSoFar(member, clients.join(', ')))]);
    const name = await askText(session, GUIDE[clients.length > 0 ? 'askOtherClient' : 'askClient'](member), {
      faultIn,
    });
    if (name !== '') await goingOn(session, () => saveNames(session, [{ type: 'client', name }], IN_HOME_FOLDER));
  }
}
