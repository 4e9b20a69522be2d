export { addToLists, type ListAddition } from './add-to-lists.js';
export { parseConfig, readConfigFile } from './parse-config.js';
