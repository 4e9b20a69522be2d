import { perProject } from '@sumikeshi/config-file';
import { readCommits } from '@sumikeshi/git';
import { filesSource, harnessMemSource, type ReadableSource } from '@sumikeshi/memory-search';
import { indexPlaceOf, type Project, type SourceName } from '@sumikeshi/project';
import { startIndexThread } from '../start-index-thread.js';

interface Source {
  /** The same one each time for a project, so that it stays warm. */
  readonly open: (project: Project) => ReadableSource;
  /** A server's member need not be on this machine. */
  readonly needsFolders: boolean;
}

export const SOURCES = {
  files: {
    open: perProject((project: Project) =>
      filesSource({
        home: project.home,
        env: project.env,
        index: indexPlaceOf(project),
        readCommits,
        onProgress: project.onIndexProgress,
        startThread: () => startIndexThread(project),
      }),
    ),
    needsFolders: true,
  },
  'harness-mem': { open: perProject(({ env }: Project) => harnessMemSource({ env })), needsFolders: false },
} satisfies Record<SourceName, Source>;
