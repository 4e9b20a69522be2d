// npm run network -w tools/ner
import { writeFileSync } from 'node:fs';
import { dataFilePath } from '../../../../packages/redact-ner/src/data-file.js';
import { NETWORK_FILE } from '../../../../packages/redact-ner/src/tagger/network.js';
import { runCommand } from '../command.js';
import { assembleNetwork } from './assemble.js';

await runCommand(async () => writeFileSync(dataFilePath(NETWORK_FILE), assembleNetwork()));
