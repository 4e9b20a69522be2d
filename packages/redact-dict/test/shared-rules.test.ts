import { LEGAL_FORM_CASES } from '@sumikeshi/testing';
import { describe, expect, it } from 'vitest';
import { redactorOf } from './sample-dictionary.js';

describe('a legal form is no part of a listed name, and is hidden with it', () => {
  it.each(LEGAL_FORM_CASES.japanese)('%s', (form) => {
    expect(redactorOf(`${form}ひだまり`)('ひだまりの件')).toBe('[Client_A]の件');
    expect(redactorOf('株式会社ひだまり')(`${form}ひだまりと、ひだまり${form}`)).toBe('[Client_A]と、[Client_A]');
  });

  it.each(LEGAL_FORM_CASES.latin)('%s', (form) => {
    expect(redactorOf(`Zelvano ${form}.`)('Zelvano の件')).toBe('[Client_A] の件');
    expect(redactorOf('株式会社Zelvano')(`Zelvano ${form} の件`)).toBe('[Client_A] の件');
  });
});
