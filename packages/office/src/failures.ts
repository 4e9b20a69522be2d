import { DOCUMENT_FAULTS } from '@sumikeshi/messages';
import { SumikeshiError } from '@sumikeshi/text';

export function damaged(): SumikeshiError {
  return SumikeshiError.of('document-damaged', DOCUMENT_FAULTS.damaged);
}

export function encrypted(): SumikeshiError {
  return SumikeshiError.of('document-encrypted', DOCUMENT_FAULTS.encrypted);
}

export function otherFormat(): SumikeshiError {
  return SumikeshiError.of('document-unsupported', DOCUMENT_FAULTS.otherFormat);
}
