import { readCommits } from '@sumikeshi/git';
import { filesSource, harnessMemSource, type ReadableSource } from '@sumikeshi/memory-search';
import { indexPlaceOf } from '../project/index-place.js';
import { perProject, type Project } from '../project/project.js';

interface Source {
  /** The same one each time for a project, so that it stays warm. */
  readonly open: (project: Project) => ReadableSource;
  /** A server's member need not be on this machine. */
  readonly needsFolders: boolean;
}

export const SOURCES = {
  files: {
    open: perProject((project) =>
      filesSource({ home: project.home, env: project.env, index: indexPlaceOf(project), readCommits }),
    ),
    needsFolders: true,
  },
  'harness-mem': { open: perProject(({ env }) => harnessMemSource({ env })), needsFolders: false },
} satisfies Record<string, Source>;

export type SourceName = keyof typeof SOURCES;

/** The places that projects' memory can be read from. */
export const SOURCE_NAMES: readonly SourceName[] = Object.freeze(Object.keys(SOURCES) as SourceName[]);
