export { loadDeclaredNames, loadDictionary, type DeclaredNames, type DictionaryOptions } from './declared-names.js';
export { addNames, importNames, type AddedNames, type AddOptions, type ImportOptions } from './editing/add-names.js';
export { addOwnNames } from './editing/add-own-names.js';
export { allowWords, type AllowedWords, type AllowOptions } from './editing/allow-words.js';
export { listNames, removeName, type ListedNames, type RemovedName } from './editing/edit-names.js';
export { choicesForKept, Chooser, wordsToAllow, type WordChoices } from './editing/word-choices.js';
export { stepsOf } from './member-names.js';
export { doubtsAboutOwnIds } from './own-names.js';
export { outsideOwnNames, spellingsOf, type Names } from './ownership.js';
