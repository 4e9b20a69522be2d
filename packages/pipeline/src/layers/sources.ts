import { perProject } from '@sumikeshi/config-file';
import { readCommits } from '@sumikeshi/git';
import { filesSource, harnessMemSource, type ReadableSource } from '@sumikeshi/memory-search';
import { indexPlaceOf, type Project, type SourceName } from '@sumikeshi/project';

interface Source {
  /** The same one each time for a project, so that it stays warm. */
  readonly open: (project: Project) => ReadableSource;
  /** A server's member need not be on this machine. */
  readonly needsFolders: boolean;
}

export const SOURCES = {
  files: {
    open: perProject((project: Project) =>
      filesSource({ home: project.home, env: project.env, index: indexPlaceOf(project), readCommits }),
    ),
    needsFolders: true,
  },
  'harness-mem': { open: perProject(({ env }: Project) => harnessMemSource({ env })), needsFolders: false },
} satisfies Record<SourceName, Source>;
