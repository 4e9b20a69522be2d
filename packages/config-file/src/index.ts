export { addToLists, type ListAddition } from './add-to-lists.js';
export { parseConfig, readConfigFile, readConfigText } from './parse-config.js';
export { parseJson } from './parse-json.js';
export { removeFromList } from './remove-from-list.js';
export { bareRepositoryOf } from './rule-files/bare-repository.js';
export { checkedEdit, quotedItems, withoutItems } from './rule-files/checked-edit.js';
export { editRuleFile, targetOf, type Target } from './rule-files/edit-rule-file.js';
export {
  checkoutOf,
  FILE_NAMES,
  isPresent,
  readExisting,
  readRuleFiles,
  ruleFiles,
  ruleFilesOfMember,
  type RuleFile,
  type RuleFormat,
} from './rule-files/rule-files.js';
export { perProject, type Workplace } from './rule-files/workplace.js';
