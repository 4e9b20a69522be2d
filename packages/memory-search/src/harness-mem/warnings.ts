import { HARNESS_MEM_FAULTS } from '@sumikeshi/messages';
import { warning } from '@sumikeshi/text';

export const WARNINGS = {
  keywordsOnly: warning('harness-mem-degraded', HARNESS_MEM_FAULTS.keywordsOnly),
  dropped: warning('harness-mem-records-dropped', HARNESS_MEM_FAULTS.dropped),
  noSecondSearch: warning('harness-mem-partial', HARNESS_MEM_FAULTS.noSecondSearch),
  searchedInPart: warning('harness-mem-record-cut', HARNESS_MEM_FAULTS.searchedInPart),
  listedInPart: warning('harness-mem-listed-in-part', HARNESS_MEM_FAULTS.listedInPart),
  readInPart: warning('harness-mem-record-cut', HARNESS_MEM_FAULTS.readInPart),
};
