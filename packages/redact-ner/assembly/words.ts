// The loops over every word of a text, in AssemblyScript. src/words/module.ts lays out the memory that they read.
export { setSpellings } from './words/spellings';
export { setTokens, split } from './words/split';
export { tagKinds, visitSpokenWords } from './words/spoken';
export { free, joiners, scriptOfUnit, setText, setWords } from './words/text';
