import type { Finding } from './finding.js';
import { LONGEST_PHRASE } from './phrase-index.js';

const VERB = 'get|set|use|is|has|fetch|load|save|send|sync|create|update|delete|parse|handle|import|export|build|to';
const NOUN = [
  'Adapter|Api|API|Auth|Batch|Builder|Client|Config|Connector|Context|Controller|Csv|CSV|Dto|Error|Exception|Exporter',
  'Factory|Form|Gateway|Handler|Helper|Id|Importer|Invoice|Job|Key|Layout|List|Manager|Mapper|Middleware|Modal|Model',
  'Order|Page|Parser|Provider|Report|Repository|Request|Response|Schema|Service|Settings|Sync|Table|Test|Theme|Token',
  'Type|Url|URL|User|Validator|Webhook|Worker',
].join('|');
const IDENTIFIER = new RegExp(`^((?:${VERB})(?=[A-Z]))?([A-Za-z]{3,}?)(?:${NOUN})*$`);

/**
 * Leaves the programmer's words of an identifier showing: `fetch[Entity]Order`. What is left is the name itself, and
 * is looked for in the rest of the output. If that is an ordinary word, the whole may be the name, as in `BlueTable`.
 */
export function narrowIdentifier(text: string, finding: Finding, isOrdinary: (word: string) => boolean): Finding {
  if (finding.end - finding.start > LONGEST_PHRASE) return finding;
  const [, verb = '', name] = IDENTIFIER.exec(text.slice(finding.start, finding.end)) ?? [];
  if (name === undefined || isOrdinary(name)) return finding;
  const start = finding.start + verb.length;
  return { ...finding, start, end: start + name.length };
}
