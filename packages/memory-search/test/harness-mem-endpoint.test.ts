import { describe, expect, it } from 'vitest';
import { endpointFrom } from '../src/harness-mem/http/endpoint.js';

const REMOTE = { HARNESS_MEM_REMOTE_URL: 'https://mem.example/base/' };
const TOKENS = { HARNESS_MEM_REMOTE_TOKEN: 'remote', HARNESS_MEM_ADMIN_TOKEN: 'admin' };

describe("harness-mem's environment variables", () => {
  it.each([
    [{}, 'http://127.0.0.1:37888', undefined],
    [{ HARNESS_MEM_REMOTE_URL: ' ', HARNESS_MEM_PORT: '' }, 'http://127.0.0.1:37888', undefined],
    [{ HARNESS_MEM_HOST: '::1', HARNESS_MEM_PORT: '4000', ...TOKENS }, 'http://[::1]:4000', 'admin'],
    [{ ...REMOTE, HARNESS_MEM_PORT: '4000', ...TOKENS }, 'https://mem.example/base', 'remote'],
    [{ ...REMOTE, HARNESS_MEM_ADMIN_TOKEN: 'admin\n' }, 'https://mem.example/base', 'admin'],
  ])('reads %j as %s with the token %s', (env, baseUrl, token) => {
    expect(endpointFrom(env)).toEqual({ baseUrl, token });
  });

  it.each([
    ['HARNESS_MEM_REMOTE_URL', 'hunter2.example:80'],
    ['HARNESS_MEM_REMOTE_URL', 'https://me:hunter2@mem.example'],
    ['HARNESS_MEM_REMOTE_URL', 'https://mem.example/?token=hunter2'],
    ['HARNESS_MEM_HOST', 'http://hunter2.example'],
    ['HARNESS_MEM_HOST', 'hunter2.example:80'],
    ['HARNESS_MEM_PORT', 'hunter2'],
    ['HARNESS_MEM_PORT', '70000'],
    ['HARNESS_MEM_ADMIN_TOKEN', 'hunter2\nx'],
  ])('refuses %s=%j, naming the variable and not its value', (variable, value) => {
    expect(() => endpointFrom({ [variable]: value })).toThrow(
      expect.objectContaining({ message: expect.stringMatching(`^${variable} (?!.*hunter2)`), detail: undefined }),
    );
  });
});
