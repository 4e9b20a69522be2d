import { failureOf, type ProjectProblem } from '../source.js';
import type { ProjectRecords } from './project-records.js';

/** One project of a request. It has records until it fails, and is then asked nothing more. */
export interface AskedProject {
  readonly index: number;
  readonly root: string | undefined;
  records?: ProjectRecords;
  failure?: ProjectProblem;
}

export type Step = (records: ProjectRecords) => Promise<void>;

export async function askAll(projects: readonly AskedProject[], step: Step): Promise<void> {
  const asking = projects.map(async (project) => {
    try {
      if (project.records !== undefined) await step(project.records);
    } catch (error) {
      project.failure = failureOf(project.index, error);
      project.records = undefined;
    }
  });
  await Promise.all(asking);
}
