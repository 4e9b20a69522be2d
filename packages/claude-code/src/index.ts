export { checkClaudeCode, checkGaps } from './doctor/all.js';
export type { HookInput } from './hooks/event.js';
export { postToolUse } from './hooks/post-tool-use.js';
export { preToolUse } from './hooks/pre-tool-use.js';
export { planClaudeCode } from './setup/plan.js';
