export { addToDictionary, type Addition, type NewName } from './add-names.js';
export { compileDictionary, type Dictionary } from './dictionary.js';
export { dictionaryFileSchema, readDictionary, type DictionaryEntry } from './dictionary-file.js';
export { identityOf } from './spellings.js';
