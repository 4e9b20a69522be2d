export { checkClaudeCode, checkGaps } from './doctor/all.js';
export type { HookInput } from './hooks/event.js';
export { postToolBatch } from './hooks/post-tool-batch.js';
export { postToolUse } from './hooks/post-tool-use.js';
export { preToolUse } from './hooks/pre-tool-use.js';
export { userPromptSubmit } from './hooks/user-prompt-submit.js';
export { planClaudeCode } from './setup/plan.js';
