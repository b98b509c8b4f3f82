import config from './jest.config.js';

const withDatabase = config.projects.find(({ displayName }) => displayName === 'database');

/** Suites that are too slow for every commit. Any `*.test.ts` in an app's `release` folder is one. */
export default {
  ...config,
  testTimeout: 300_000,
  // Each starts many processes, and some time how the service recovers.
  maxWorkers: 1,
  projects: [
    {
      ...withDatabase,
      displayName: 'release',
      testMatch: ['<rootDir>/apps/*/release/**/*.test.ts'],
    },
  ],
};
