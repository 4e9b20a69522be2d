export { listFiles, tempFolder, writeFiles, type Files } from './temp-folder.js';
