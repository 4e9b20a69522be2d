import { SumikeshiError } from '@sumikeshi/text';

export function damaged(): SumikeshiError {
  return SumikeshiError.of('document-damaged', 'the document is damaged, or is not what its ending says');
}

export function encrypted(): SumikeshiError {
  return SumikeshiError.of('document-encrypted', 'the document needs a password, or is in an old Office format');
}

export function otherFormat(): SumikeshiError {
  const message = 'this needs a password, or is an old Office file, RTF, a macro or an OLE object, which are not read';
  return SumikeshiError.of('document-unsupported', message);
}
