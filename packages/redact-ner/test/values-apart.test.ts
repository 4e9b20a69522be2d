import { applySpans } from '@sumikeshi/text';
import { describe, expect, it } from 'vitest';
import { findPatterns } from '../src/index.js';

const redacted = (text: string) => applySpans(text, findPatterns(text));
const KEY = 'Zk3Qw8Rt5Yp1Lm7Nb4Vc9Xs2Df6Gh0JaUe8T';

describe('what stands between ‹ and › is hidden, and nothing else', () => {
  it.each([
    '- name: SMTP_PASSWORD\n  value: ‹fern#lute27›\n- name: SMTP_PORT\n  value: "587"',
    '- value: "‹walnut›"\n  name: ADMIN_PASSWORD',
    '{"name":"MODE","value":"blue7x"},{"name":"API_TOKEN","value":"‹t7Hq2mLw9c›"}',
    'environment {\n  name  = "DB_PASSWORD"\n  value = "‹fern#lute27›"\n}',
    "{ key: 'clientSecret', value: '‹t7Hq\"2mLw9c›' }",
    'ParameterKey=DbPassword,ParameterValue=‹walnut›',
    'aws ssm put-parameter --name /shop/db/password --value ‹fern#lute27› --overwrite',
    '<property name="hibernate.connection.password" value="‹fern#lute27›"/>',
    '<setting value="‹fern#lute27›" key="FtpPassword" />',
    '<property>\n  <name>ssl.keystore.password</name>\n  <value>‹fern#lute27›</value>\n</property>',
    '設定:\n\n> ```yaml\n> mail:\n>   password: >-\n>     ‹tall brown kettle›\n>   host_count: 2\n> ```',
    '- name: API_KEY\n  value: |\n    ‹t7Hq2mLw9c›\n',
    '- 手順\n  ```yaml\n  kind: Secret\n  stringData:\n    dsn: "‹kettle›"\n\n    conf: |\n      ‹user=a›\n  type: Opaque\n  ```',
    'kind: ConfigMap\ndata:\n  mode: ZmFzdA==\n---\ndata:\n{{- if .x }}\n  mode: ‹c2xvdw==›\n{{- end }}\nkind: Secret',
    '{"apiVersion":"v1","data":{"a":"‹c2xvdw==›"},"kind":"Secret"}',
    'kind: Secret\nmetadata:\n  annotations:\n    last: |\n      {"data":{"a":"‹c2xvdw==›"},"kind":"Secret"}\n',
    '<table>\n<tr><th colspan="2">環境</th><th><b>Password</b></th></tr>\n<tr><td rowspan="2">検証</td><td>A</td><td><code>‹fern#lute27›</code></td></tr>\n<tr><td>B</td><td>‹walnut›</td></tr></table>',
    '<table><tr><td>用途</td><td>パスワード</td></tr><tr><td>夜間</td><td>‹fern#lute27›</td></tr></table>',
    '<tr><th>ID</th><td>batch7</td><th>パスワード</th><td>‹walnut›</td></tr>',
    '|| 環境 || API キー ||\n| 検証 | ‹t7Hq2mLw9c› |',
    '|環境|パスワード|h\n|検証|‹fern#lute27›|',
    '|_. 環境 |_. パスワード |\n| 検証 | ‹fern#lute27› |',
    ' id |  password\n----+------------\n  7 | ‹fern#lute27›',
    '┌────┬──────────┐\n│ id │ password │\n├────┼──────────┤\n│ 7  │ ‹walnut›   │\n└────┴──────────┘',
    '環境\tパスワード\n検証\t‹fern#lute27›',
    'login,password,role\nbatch,‹fern#lute27›,admin',
    '| 項目 | 本番 | 検証 |\n|---|---|---|\n| Password | ‹Rw4nTq81zc› | ‹Hb7yKe20vd› |\n| 台数 | web01prod | 2 |',
    '| 変数名 | 説明 | 値 |\n|---|---|---|\n| DB_PASSWORD | 接続用 | ‹Rw4nTq81zc› |',
    '| 機器 | 7 号 |\n|---|---|\n| 利用者 | パスワード |\n| root | ‹Rw4nTq81zc› |\n\n| root2 | ‹Hb7yKe20vd› |\n|---|---|',
    '| 用途 | Password |\n|---|---|\n| 夜間 | ‹Rw4\\|nTq81zc› |',
    'User name,Password,Console link\nbatch,‹walnut›,none',
    'user, password\nbatch, ‹Rw4nTq81zc›',
    'variable "admin_password" {\n  type    = string\n  default = "‹walnut›"\n}',
    '<input type="password" id="field2" value="‹walnut›">',
    'passwords:\n  - ‹Rw4nTq81zc›\n  - ‹Hb7yKe20vd›\nhosts:\n  - Kx7mWq20ab',
    'kind: Secret\n...\ndata:\n  a: ‹c2xvdw==›',
    ' kind: Secret\n data:\n-  a: ‹c2xvdw==›\n+  a: ‹ZmFzdA==›',
    'Enter the login, password\nand then, continue',
    '| 項目 | 型 | 画面 |\n|---|---|---|\n| パスワード | 文字列 | SCR-0012A |',
    `CI は ‹glpat-${KEY.slice(0, 9)}\\_${KEY.slice(9, 20)}› と ‹npm\\_${KEY}› を使う。`,
    '- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      name: db\n      key: password\n- name: MODE\n  value: blue7x',
    '- name: DB_PASSWORD\n  value: ${DB_PASSWORD}',
    'kind: Secret\ndata:\n  token: <base64>',
    '<table><tr><th>Password</th><th>Remarks</th></tr><tr><td>required</td><td>rotated</td></tr></table>',
    '[Reset a password](guide_07_accounts/reset.md) と [API キー](Setup2026/keys.md)',
  ])('%j', (marked) => {
    const shown = redacted(marked.replace(/[‹›]/g, ''));
    expect(shown.replace(/\[REDACTED_(?:SECRET|KEY)\]/g, '■')).toBe(marked.replace(/‹[^›]*›/g, '■'));
  });
});
