// The script of the thread that studies the notes of a large first index.
import { parentPort, workerData } from 'node:worker_threads';
import { serveFiling } from '@sumikeshi/memory-search';
import { loadNameDetector } from '@sumikeshi/redact-ner';

const options = workerData as Parameters<typeof loadNameDetector>[0];

serveFiling(parentPort!, (await loadNameDetector(options)).filing);
