import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '@sumikeshi/testing';
import { describe, expect, test } from 'vitest';
import { readManifests } from '../src/evidence/manifests.js';

const read = (files) => readManifests(tempFolder(files));
const json = (value) => JSON.stringify(value, null, 2);

/** Every package with `inhouse` in its name is the project's own or its client's. */
const MANIFESTS = [
  {
    file: 'package.json',
    text: json({
      name: '@norai/shop',
      dependencies: { hono: '^4', '@norai/inhouse': '1.0.0', 'inhouse-a': 'file:../a', 'inhouse-b': 'tokiwa/b#main' },
      devDependencies: { '@types/node': '*', 'inhouse-c': 'workspace:*', 'inhouse-d': 'git+ssh://git@host.example/d' },
    }),
    scopes: ['norai'],
    dependencies: ['hono', '@types/node'],
  },
  {
    file: 'composer.json',
    text: json({
      name: 'norai/shop',
      require: { 'monolog/monolog': '^3', 'norai/inhouse': '^1', 'tokiwa/inhouse-a': 'dev-main' },
      'require-dev': { 'phpunit/phpunit': '^11', 'tokiwa/inhouse-b': '@dev' },
    }),
    scopes: ['norai'],
    dependencies: ['monolog/monolog', 'phpunit/phpunit'],
  },
  {
    file: 'pyproject.toml',
    text: `[project]
dependencies = ["httpx>=0.27", "celery[redis]", "pydantic (>=2,<3)", "inhouse-a @ git+https://host.example/a", "Inhouse_B"]
[dependency-groups]
dev = ["ruff", { include-group = "docs" }]
[tool.uv.sources]
inhouse-b = { path = "../b" }
`,
    dependencies: ['httpx', 'celery', 'pydantic', 'ruff'],
  },
  {
    file: 'pyproject.toml',
    text: `[tool.poetry.dependencies]
django = "^5"
inhouse-a = { git = "https://host.example/a" }
inhouse-b = [{ path = "../b", python = "<3.12" }]
[tool.poetry.dev-dependencies]
mypy = "*"
[tool.poetry.group.test.dependencies]
pytest = { version = "^8" }
`,
    dependencies: ['django', 'mypy', 'pytest'],
  },
  {
    file: 'Pipfile',
    text: '[packages]\nflask = "*"\ninhouse-a = { path = "." }\ninhouse-b = { file = "https://host.example/b.zip" }\n',
    dependencies: ['flask'],
  },
  {
    file: 'requirements-dev.txt',
    text: `# inhouse
-r requirements.txt
boto3==1.34.0  # ask aoi@norai.example
uvicorn
-e ./inhouse-a
git+https://host.example/inhouse-b
inhouse-c[all] @ https://host.example/c.zip
`,
    dependencies: ['boto3', 'uvicorn'],
  },
  {
    file: 'Gemfile',
    text: `source 'https://rubygems.org'
gem 'sidekiq', '~> 7'
gem 'inhouse-a', path: '../a'
gem 'inhouse-b', :git => 'https://host.example/b'
gem 'inhouse-c',
    github: 'tokiwa/c'
# gem 'inhouse-d'
path 'engines' do
  gem 'inhouse-e'
end
group :test do
  gem "rspec"
end
`,
    dependencies: ['sidekiq', 'rspec'],
  },
  { file: 'shop.gemspec', text: "spec.add_runtime_dependency('faraday', '>= 2')\n", dependencies: ['faraday'] },
  {
    file: 'go.mod',
    text: `module github.com/norai/shop

require github.com/labstack/echo/v4 v4.12.0
require (
\tgo.uber.org/zap v1.27.0 // indirect
\tgithub.com/norai/inhouse-a v0.1.0
\tgithub.com/tokiwa/inhouse-b v0.0.0
\tgithub.com/tokiwa/inhouse-c/v2 v2.0.0
)
replace github.com/tokiwa/inhouse-b => ../b
replace (
\tgithub.com/tokiwa/inhouse-c/v2 v2.0.0 => ./c
)
`,
    scopes: ['norai'],
    dependencies: ['github.com/labstack/echo', 'go.uber.org/zap'],
  },
  {
    file: 'Cargo.toml',
    text: `[workspace.dependencies]
tokio = "1"
inhouse-a = { path = "crates/a" }
[dependencies]
serde = { version = "1" }
inhouse-a.workspace = true
inhouse-b = { git = "https://host.example/b" }
inhouse-c = { version = "1", registry = "private" }
`,
    dependencies: ['serde', 'tokio'],
  },
  {
    file: 'pom.xml',
    text: `<project>
  <parent><groupId>org.springframework.boot</groupId></parent>
  <!-- <groupId>com.example</groupId> -->
  <groupId>jp.co.norai.shop</groupId>
  <dependencies>
    <dependency><groupId>org.flywaydb</groupId><artifactId>flyway-core</artifactId></dependency>
    <dependency><artifactId>jooq</artifactId><groupId>org.jooq</groupId></dependency>
    <dependency><groupId>jp.co.norai</groupId><artifactId>inhouse-a</artifactId></dependency>
    <dependency><groupId>\${project.groupId}</groupId><artifactId>inhouse-b</artifactId></dependency>
    <dependency><groupId>com.tokiwa</groupId><artifactId>inhouse-c</artifactId><systemPath>c.jar</systemPath></dependency>
  </dependencies>
</project>
`,
    scopes: ['norai'],
    dependencies: ['org.flywaydb:flyway-core', 'org.jooq:jooq'],
  },
  {
    file: 'build.gradle.kts',
    text: `group = "uk.co.norai"
dependencies {
  implementation("io.ktor:ktor-server:3.0.0")
  implementation("uk.co.norai:inhouse-a:1.0")
  implementation(project(":inhouse-b"))
}
`,
    scopes: ['norai'],
    dependencies: ['io.ktor:ktor-server'],
  },
];

describe.each(MANIFESTS)('$file with $dependencies', ({ file, text, scopes = [], dependencies }) => {
  test.each([
    ['as it is', text],
    ['saved on Windows', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['with CR line ends', text.replaceAll('\n', '\r')],
    ['saved as UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('gives its owner and only its third-party packages, %s', (_, content) => {
    expect(read({ [file]: content })).toMatchObject({ scopes, dependencies, warnings: [] });
  });
});

test("a Go module on a private host is known by its address, and that host's packages are not third-party", () => {
  const text = 'module norai.backlog.jp/git/shop\nrequire norai.backlog.jp/git/inhouse v1.0.0\n';
  expect(read({ 'go.mod': text })).toMatchObject({
    scopes: [],
    remotes: ['https://norai.backlog.jp/git/shop'],
    dependencies: [],
  });
});

describe('in a monorepo', () => {
  test("the packages' manifests count, but not those of installed, vendored or linked code", () => {
    const named = (scope) => json({ name: `@${scope}/x` });
    const root = tempFolder({
      'packages/ui/package.json': named('norai'),
      'services/package.json': named('tsukishiro'),
      'web/package.json': named('tokiwa'),
      'node_modules/package.json': named('installed'),
      'vendor/package.json': named('vendored'),
    });
    symlinkSync(tempFolder({ 'package.json': named('linked') }), join(root, 'linked'));
    expect(readManifests(root).scopes.toSorted()).toEqual(['norai', 'tokiwa', 'tsukishiro']);
  });

  test.each([
    ['package.json', json({ dependencies: { hono: '4', inhouse: '*' } }), json({ name: 'inhouse' })],
    ['pyproject.toml', '[project]\ndependencies = ["hono", "in_house"]', '[project]\nname = "in-house"'],
    ['Cargo.toml', '[dependencies]\nhono = "4"\ninhouse = "1"', '[package]\nname = "inhouse"'],
  ])('a package of its own is not third-party, though %s asks for it by version', (file, top, inner) => {
    expect(read({ [file]: top, [`packages/core/${file}`]: inner }).dependencies).toEqual(['hono']);
  });
});

test.each([
  ['package.json', '{"name": "@norai/shop",'],
  ['composer.json', '<<<<<<< HEAD'],
  ['pyproject.toml', '[project\nname = "norai"'],
  ['Cargo.toml', 'name = norai'],
  ['pom.xml', '<project><groupId>jp.co.nor'],
  ['go.mod', 'modul github.com/norai/shop'],
  ['Gemfile', Buffer.from([0xff, 0x00, 0x00, 0x81, 0xff])],
])('a malformed %s is announced without its text, and the other manifests still count', (file, content) => {
  expect(read({ [file]: content, 'web/package.json': json({ name: '@tokiwa/web' }) })).toMatchObject({
    scopes: ['tokiwa'],
    warnings: [
      {
        code: 'manifest-unreadable',
        message: expect.not.stringContaining('nor'),
        detail: expect.stringContaining(file),
      },
    ],
  });
});
