// The tagger's work on each word, in AssemblyScript: TypeScript's syntax, compiled to WebAssembly with SIMD. A `usize` is
// an address in the module's memory. What is done once for each distinct word is in src/tagger/.
export { backward, forward, potentials, runChain, scales, transitions } from './tagger/chain';
export { describeContext } from './tagger/context-features';
export { findNames, found } from './tagger/decision';
export { addToContext, addToType, clearContext, clearType, readPotentials, scoreSentence } from './tagger/network';
export { reserve, setBias, setFeatures, setScale, setWeight } from './tagger/network';
export { defineType, fields, lengths, spaced, startRecording, types } from './tagger/sentence';
