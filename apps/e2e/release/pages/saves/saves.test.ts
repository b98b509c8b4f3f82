import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { describeInBrowser } from '../../../src/index.js';
import { worldForSuite } from '../world.js';
import { playerCases } from './players.cases.js';
import { resultCases } from './results.cases.js';
import { tabCases } from './tabs.cases.js';
import { waitCases } from './waits.cases.js';

describeInBrowser('a player’s runs', () => {
  const world = worldForSuite('2031-03-12T12:00:00Z');
  describe('in two tabs', () => tabCases(world));
  describeOnPostgres('in a shared browser', () => playerCases(world));
  describe('on a slow line', () => waitCases(world));
  describeOnPostgres('once they have ended', () => resultCases(world));
});
