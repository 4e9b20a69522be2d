export { listFiles, tempFolder, writeFiles, type Files } from './temp-folder.js';
export {
  fakeHarnessMem,
  type FakeHarnessMem,
  type FakeRecord,
  type Fault,
  type FaultKind,
} from './fake-harness-mem.js';
