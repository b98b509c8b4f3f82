import { newSigningKey } from '@chaosforge/platform';
import { createTestDatabase, describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { describeInBrowser } from '../../../src/index.js';
import { siteForSuite } from '../../../test/browser/visit.js';
import { battleCases } from './battle.cases.js';
import { codexCases } from './codex.cases.js';
import { fileCases } from './files.cases.js';
import { finishedCases } from './finished.cases.js';
import { liveCases } from './live.cases.js';
import { screenCases } from './screens.cases.js';
import { theatreCases } from './theatre.cases.js';
import { workbenchCases } from './workbench.cases.js';

// These share one server and one browser, which cost more to start than most tests do to run.
describeInBrowser('in Chromium', () => {
  const env = { CHAOSFORGE_SIGNING_KEY: newSigningKey(), CHAOSFORGE_RATE_LIMIT: 'off' };
  let database;

  beforeAll(async () => {
    database = await createTestDatabase();
    env.DATABASE_URL = database.url;
  });
  const site = siteForSuite({ env });
  afterAll(() => database.drop());

  describe('the screens of a run', () => screenCases(site));
  describe('the workbench', () => workbenchCases(site));
  describe('a battle', () => battleCases(site));
  describe('the replay theatre', () => theatreCases(site));
  describe('a file', () => fileCases(site));
  describe('the codex and the credits', () => codexCases(site));
  describeOnPostgres('spectators on a second API process', () => liveCases(site, env));
  describe('a finished run', () => finishedCases(site, env));
});
