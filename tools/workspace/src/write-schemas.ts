import { join } from 'node:path';
import { writeFileAtomically } from '@sumikeshi/text';
import { ROOT } from './root.js';
import { jsonSchemas } from './schemas.js';

for (const [path, text] of Object.entries(jsonSchemas())) await writeFileAtomically(join(ROOT, path), text);
