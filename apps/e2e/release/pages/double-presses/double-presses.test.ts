import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useProvider } from '@chaosforge/domain/test-support';
import { actionJsonSchema } from '@chaosforge/replay';
import { buildSchema } from 'graphql';
import { describeInBrowser, ROOT } from '../../../src/index.js';
import { worldForSuite } from '../world.js';
import { accountCases } from './account.cases.js';
import { adminCases } from './admin.cases.js';
import { hubCases } from './hub.cases.js';
import { hurriedIn } from './hurried.js';
import { raceCases } from './race.cases.js';
import { roomCases } from './room.cases.js';
import { signOnCases } from './sign-on.cases.js';
import { tableCases } from './table.cases.js';

/** What no control of the site sends. */
const WITHOUT_CONTROL = [
  'abandonRun', // for programs: the site retreats
  'countView', // sent by watching
  'pack', // for programs: a whole satchel at once
  'resumeRace', // sent at any touch of a silent racer's page
];

function everythingThatCommits(): string[] {
  const schema = buildSchema(readFileSync(join(ROOT, 'apps/api/schema.graphql'), 'utf8'));
  const actions = actionJsonSchema().oneOf.map(({ properties }) => properties.type.const);
  return [...Object.keys(schema.getMutationType().getFields()), ...actions];
}

const provider = await useProvider();

describeInBrowser('a double press', () => {
  const world = worldForSuite('2031-03-12T00:30:00Z');
  // The provider's tokens hold only by the real clock.
  const today = worldForSuite(new Date().toISOString(), provider.env);
  beforeAll(() => provider.serveSite(today.url()));

  describe.each(['mouse', 'touch'])('by %s', (device) => {
    const hurried = hurriedIn(world, device);
    for (const cases of [tableCases, hubCases, accountCases, adminCases, roomCases, raceCases])
      cases(world, hurried);
    signOnCases(today, hurriedIn(today, device, hurried.tried), provider);

    it('has been tried on every mutation of the API and every action of a run', () => {
      const untried = everythingThatCommits().filter((name) => !hurried.tried.has(name));
      expect(untried.sort()).toEqual(WITHOUT_CONTROL);
    });
  });
});
