export { addToDictionary, type Addition, type NewName } from './editing/add-names.js';
export { removeFromDictionary, type Removal } from './editing/remove-name.js';
export { compileDictionary, type Dictionary } from './dictionary.js';
export { dictionaryFileSchema, parseDictionary, readDictionary, type DictionaryEntry } from './dictionary-file.js';
export { identitiesIn } from './compiled-names.js';
export { identityOf } from './matching/spellings.js';
export { readSpreadsheet, type Sheet } from './editing/spreadsheet.js';
export { namesMeant } from './typed/names-meant.js';
export { compileWords, wordFinder, type CompiledWords } from './words.js';
