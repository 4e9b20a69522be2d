import { realpathSync } from 'node:fs';
import { REPOSITORY, type Files, type Machine } from '@sumikeshi/testing';
import { onTestFinished } from 'vitest';
import { INSTALLATION } from '../../src/installation.js';
import { machine as inProcess } from '../in-process.js';

const OF_SOURCE = { ...INSTALLATION };

/** A machine that runs the CLI's source in this process, but as the built package: what it sets up runs the bundle. */
export function machine(files?: Files): Machine {
  Object.assign(INSTALLATION, { folder: realpathSync(REPOSITORY) });
  onTestFinished(() => void Object.assign(INSTALLATION, OF_SOURCE));
  return inProcess(files);
}
