import { statSync } from 'node:fs';
import { join } from 'node:path';
import { perProject } from '@sumikeshi/config-file';
import { readProvenance, type Provenance } from '@sumikeshi/git';
import { GROUP_FAULTS } from '@sumikeshi/messages';
import type { Project } from '@sumikeshi/project';
import type { ProjectFacts } from '@sumikeshi/redact-ner';
import { SumikeshiError, wordsOf, type Warning } from '@sumikeshi/text';
import { readManifests } from './manifests.js';

const provenances = perProject(() => new Map<string, { stamp: number; provenance: Provenance }>());

/** A commit, a fetch or a new remote each puts a lock file in `.git`, and so changes that folder's time. */
function stampOf(root: string): number | undefined {
  try {
    const stats = statSync(join(root, '.git'));
    return stats.isDirectory() ? stats.mtimeMs : undefined;
  } catch {
    return undefined;
  }
}

async function provenanceOf(project: Project, root: string): Promise<Provenance> {
  const stamp = stampOf(root);
  const known = provenances(project).get(root);
  if (known !== undefined && known.stamp === stamp) return known.provenance;
  const provenance = await readProvenance(root, project);
  if (stamp !== undefined) provenances(project).set(root, { stamp, provenance });
  return provenance;
}

/**
 * What a project's git history and manifests say. A manifest that cannot be read is announced. A history that cannot be
 * read is an error: its authors would show in the text of every member, so leaving one member out would not do.
 */
export async function readFolderFacts(
  project: Project,
  root: string,
): Promise<{ facts: ProjectFacts; warnings: readonly Warning[] }> {
  const reading = provenanceOf(project, root);
  const { warnings, ...manifest } = readManifests(root);
  try {
    const { authors, remotes } = await reading;
    return { facts: { ...manifest, authors, remotes: [...remotes, ...manifest.remotes] }, warnings };
  } catch (error) {
    if (!(error instanceof SumikeshiError)) throw error;
    const unknown = root === project.root ? GROUP_FAULTS.ownAuthorsUnknown : GROUP_FAULTS.memberAuthorsUnknown;
    throw SumikeshiError.of('git-failed', unknown(wordsOf(error).message), root);
  }
}
