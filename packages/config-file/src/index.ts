export { addToLists, type ListAddition } from './add-to-lists.js';
export { parseConfig, readConfigFile, readConfigText } from './parse-config.js';
export { removeFromList } from './remove-from-list.js';
