import { checkEdit, type CheckFinding } from '@sumikeshi/check';
import type { Project } from '@sumikeshi/project';
import { isWithin } from '@sumikeshi/text';
import { ASK_FOR_DOCTOR, PRIVATE_FILE_REASON } from '../advice.js';
import type { ToolEvent } from '../event.js';
import { identityOf } from '../harness-mem/identity.js';
import { isPrivate } from '../private-files.js';
import { plannedChanges, type Change } from './planned-change.js';

const MOST_PLACES = 10;

const UNCHECKED =
  "Nothing was written: sumikeshi could not check this for other clients' names, most likely because a rule file " +
  `cannot be loaded. ${ASK_FOR_DOCTOR}`;

/** This replaces a finding's own remedy, which would tell Claude how to exempt a name from the check. */
const REMEDY =
  'Reword it without the name, in general terms such as "another project". If the name is this project\'s own client, ' +
  'tell the user, who can run `sumikeshi dict add NAME --own` in their own terminal. Do not write it some other way.';

function placeOf({ where, line, column }: CheckFinding, change: Change): string {
  return where === 'path' ? "in the file's path" : `at line ${line}, column ${column} of ${change.of}`;
}

/** When the project is a subfolder, a file elsewhere in the repository is checked by the rules at its top, as a commit would be. */
function projectFor(project: Project, path: string): Project {
  return isWithin(project.root, path) ? project : { ...project, root: identityOf(project).top };
}

/** Why a call that writes a file is denied, if it is. */
export async function judgeWrite(project: Project, event: ToolEvent): Promise<string | undefined> {
  const changes = plannedChanges(project, event);
  if (changes.some(({ path }) => isPrivate(project, path))) return PRIVATE_FILE_REASON;
  let places: string[];
  try {
    const placesIn = async (change: Change): Promise<string[]> =>
      (await checkEdit(projectFor(project, change.path), change)).map((finding) => placeOf(finding, change));
    places = (await Promise.all(changes.map(placesIn))).flat();
  } catch {
    return UNCHECKED;
  }
  if (places.length === 0) return undefined;
  const more = places.length > MOST_PLACES ? [`and in ${places.length - MOST_PLACES} more places`] : [];
  const list = [...places.slice(0, MOST_PLACES), ...more].join('; ');
  return `Nothing was written: this would add the name of another client or project ${list}. ${REMEDY}`;
}
