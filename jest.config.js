import { availableParallelism } from 'node:os';

const swc = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
};

const common = {
  testEnvironment: '<rootDir>/scripts/jest/environment.js',
  modulePathIgnorePatterns: ['<rootDir>/apps/web/\\.next/', '<rootDir>/(\\.nx|\\.tools|dist)/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', swc] },
  moduleNameMapper: {
    '^@chaosforge/([^/]+)/test-support$': '<rootDir>/libs/$1/test/support/index.ts',
    '^@chaosforge/([^/]+)$': ['<rootDir>/libs/$1/src/index.ts', '<rootDir>/apps/$1/src/index.ts'],
    '^@chaosforge/([^/]+)/([\\w-]+)$': [
      '<rootDir>/libs/$1/src/$2.ts',
      '<rootDir>/libs/$1/src/$2/index.ts',
      '<rootDir>/libs/$1/src/generated/$2.ts',
    ],
    '^chaosforge/(\\w+)$': '<rootDir>/libs/$1/src/public.ts',
    '^@/(.*)$': '<rootDir>/apps/web/src/$1',
    '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1.ts'],
  },
};

const NEED_DATABASE = [
  ...['libs/domain/test', 'libs/embedded-db/test', 'apps/api/test', 'apps/worker/test'],
  ...['apps/cli/test/audit', 'apps/e2e/test'],
];

export default {
  testTimeout: 60_000,
  // Many suites wait on other processes, so no core is held back. The cap spares the database.
  maxWorkers: Math.min(availableParallelism(), 4),
  // Jest never frees the ES modules of a finished suite.
  workerIdleMemoryLimit: '1GB',
  testSequencer: '<rootDir>/scripts/jest/longest-first.js',
  reporters: ['default', '<rootDir>/scripts/jest/skip-reporter.js'],
  // Jest runs a project's global set-up only when one of its suites is selected.
  projects: [
    {
      ...common,
      displayName: 'unit',
      testMatch: ['<rootDir>/{libs,apps}/*/test/**/*.test.ts'],
      testPathIgnorePatterns: NEED_DATABASE.map((folder) => `<rootDir>/${folder}/`),
    },
    {
      ...common,
      displayName: 'database',
      testMatch: NEED_DATABASE.map((folder) => `<rootDir>/${folder}/**/*.test.ts`),
      globalSetup: '<rootDir>/scripts/jest/start-database.js',
      globalTeardown: '<rootDir>/scripts/jest/stop-database.js',
    },
  ],
};
