// npm run assembly -w tools/ner
import { writeFileSync } from 'node:fs';
import { dataFilePath } from '../../../../packages/redact-ner/src/data-file.js';
import { ASSEMBLIES, fileOf } from '../../../../packages/redact-ner/src/web-assembly.js';
import { runCommand } from '../command.js';
import { assemble } from './assemble.js';

await runCommand(async () => ASSEMBLIES.forEach((name) => writeFileSync(dataFilePath(fileOf(name)), assemble(name))));
