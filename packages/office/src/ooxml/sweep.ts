import type { Collector } from '../collector.js';
import type { Archive } from './archive.js';
import type { Element } from './xml.js';

function byName(table: Record<string, string>): ReadonlyMap<string, string> {
  return new Map(Object.entries(table).flatMap(([words, names]) => names.split(' ').map((name) => [name, words])));
}

/** What to call the text inside these elements. Readers rename the runs that they find hidden to `hiddenRun`. */
const ELEMENTS = byName({
  'a tracked deletion': 'del moveFrom',
  'a tracked change': 'ins moveTo rPrChange pPrChange',
  'hidden text': 'hiddenRun',
  'a phonetic reading': 'rPh rt',
  'a field code': 'instrText fldSimple',
  'a link': 'hyperlink hlinkClick',
  "a shape's name or alt text": 'docPr cNvPr',
  'a header or footer': 'headerFooter',
  'a defined name': 'definedName',
  'a formula': 'f',
  'a rule for input': 'dataValidation',
  'a copy kept for older programs': 'Fallback',
});

/** What to call an entry, by the type of the relationship that leads to it. `@` stands for its sheet or slide. */
const ENTRIES = byName({
  'a comment on @': 'comments threadedComment',
  'the speaker notes of @': 'notesSlide',
  'a drawing on @': 'drawing vmlDrawing diagramDrawing',
  'a file embedded in @': 'package oleObject aFChunk',
  'a picture on @': 'image',
  'the printer settings of @': 'printerSettings',
  'the macros': 'vbaProject',
  'the authors of comments': 'commentAuthors authors person people',
  'a header': 'header',
  'a footer': 'footer',
  'a slide master or layout': 'slideMaster slideLayout notesMaster handoutMaster',
  "the document's properties": 'core-properties extended-properties custom-properties extendedProperties',
  "the document's styles": 'styles stylesWithEffects theme numbering tableStyles',
  "the document's settings": 'settings',
  'a link to another workbook': 'externalLink',
  "a pivot table's data": 'pivotCacheDefinition pivotCacheRecords',
});

const RUN_TEXT = /^(?:t|delText|instrText|delInstrText)$/;
const ENDS_TEXT = /^(?:p|br|cr|tab|si|text|rPh|fldChar)$/;
/** Fonts and built-in styles are named in every file, and never by its author. */
const STOCK = /^(?:r?[fF]onts?|latin|ea|cs|sym|buFont|latentStyles)$/;
/** Other attributes are Office's own words and measures, unless they hold more than ASCII. */
const WORDY_ATTRIBUTE =
  /^(?:.*[nN]ame|.*[tT]itle|descr|description|alt|altText|author|initials|userId|tooltip|display|displayText|location|instr|prompt|error|caption|formatCode|url|href|string|v|connection|command|sourceFile|refreshedBy|text)$/;
const WORDY_VALUE = /^(?:name|alias|tag|docVar|default|listEntry|filter|tblCaption|tblDescription|sheetName|lvlText)$/;
/** Printer settings start with the printer's name, which in an office often has its server's. */
const PRINTER_NAME_BYTES = 64;
const MEASURE = /^\s*-?\d{0,9}\s*$/;

/** Adds the text that is left in `root`. `place` holds it, and `rest` is what to call text of no known kind. */
export function sweep(root: Element, collector: Collector | undefined, place: string, rest?: string): void {
  if (!collector) return;
  const within = `${/^(?:sheet|slide) /.test(place) ? 'on' : 'in'} ${place}`;
  const runs = new Map<string, string>();
  const endRuns = (): void => {
    for (const [where, text] of runs) collector.add(where, text);
    runs.clear();
  };
  const visit = ({ name, attributes, children, text }: Element, outer: string): void => {
    // A formula with no string and no other file in it is only arithmetic.
    if (STOCK.test(name) || (name === 'f' && !/["[]/.test(text))) return;
    const cell = /^(?:threadedC|c)omment$/.test(name) && /^[A-Z]{1,3}\d{1,7}$/.exec(attributes.ref ?? '');
    const where = cell ? `${outer}, cell ${cell[0]}` : ELEMENTS.has(name) ? `${ELEMENTS.get(name)} ${within}` : outer;
    for (const [key, value = ''] of Object.entries(attributes)) {
      const isWordy = WORDY_ATTRIBUTE.test(key) || (key === 'val' && WORDY_VALUE.test(name)) || /[^\0-~]/.test(value);
      if (isWordy && !MEASURE.test(value)) collector.add(where, value);
    }
    if (RUN_TEXT.test(name)) runs.set(where, (runs.get(where) ?? '') + text);
    else if (!MEASURE.test(text)) collector.add(where, text);
    for (const each of children) visit(each, where);
    if (ENDS_TEXT.test(name)) endRuns();
  };
  visit(root, rest ?? `other text ${within}`);
  endRuns();
}

/** Sweeps one entry whole. The lists that can be long are swept an item at a time. */
function sweepEntry(archive: Archive, path: string, collector: Collector, where: string): void {
  const root = archive.parse(path, (element, parent) => {
    if (!/^(?:sheetData|sst|pivotCacheRecords|calcChain)$/.test(parent.name)) return false;
    sweep(element, collector, where, where);
    return true;
  });
  sweep(root, collector, where, where);
}

/** Adds every external address, and each entry that no reader opened. */
export function sweepArchive(archive: Archive, collector: Collector): void {
  const names = new Map<string, string>();
  const places = new Map([...archive.places, ['', 'the document']]);
  // A Map's loop also visits what is added during it, so an entry takes the place of the nearest sheet or slide.
  for (const [path, place] of places) {
    for (const { type, target, isExternal } of archive.relationships(path).values()) {
      if (isExternal) collector.add(`a link's target in ${names.get(path) ?? place}`, target);
      if (isExternal || places.has(target)) continue;
      const name = ENTRIES.get(type);
      places.set(target, name?.includes('@') === false ? 'the document' : place);
      if (name) names.set(target, name.replace('@', place));
    }
  }
  for (const [path, entry] of archive.entries) {
    if (archive.opened.has(path) || entry.size === 0 || path === '[content_types].xml') continue;
    const where = names.get(path) ?? `other data of ${places.get(path) ?? 'the document'}`;
    if (/\.(?:xml|rels|svg|psmdcp)$/.test(path)) sweepEntry(archive, path, collector, where);
    // Excel's old drawings are often not well-formed XML.
    else if (path.endsWith('.vml')) {
      for (const [, text] of String(archive.unpack(path)).matchAll(/(?:<(?:font|div)\b[^<>]*>|\balt=")([^<"]+)/g)) {
        collector.add(where, text!);
      }
    } else if (/printersettings\d*\.bin$/.test(path)) {
      collector.add(where, archive.unpack(path).toString('utf16le', 0, PRINTER_NAME_BYTES).split('\0')[0]!);
    } else collector.files.push({ ...entry, where });
  }
}
