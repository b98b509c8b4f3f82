import { connect } from '@chaosforge/platform';
import { CredentialStore } from '../src/accounts/index.js';
import { PlaceStore } from '../src/boards/index.js';
import { TABLES } from '../src/database/index.js';
import { AudienceStore } from '../src/live/index.js';
import { PlayerStore } from '../src/players/index.js';
import { RaceStore } from '../src/races/index.js';
import { RunStore } from '../src/runs/index.js';
import { insertPlayer, insertRankedRun } from '../src/testing.js';
import { arenaBoard, usePlatform } from './harness.js';

const world = usePlatform();

/** PostgreSQL plans a statement's first five uses by their values, and then decides. */
const TRIALS = 5;
const USES = 8;

describe('a look-up that is made for every draw or every page', () => {
  let run;
  beforeAll(async () => {
    const playerId = await insertPlayer(world.database);
    run = await insertRankedRun(world.database, { playerId, chapter: 1, at: world.clock.now() });
  });

  it.each([
    ['a credential', (db) => new CredentialStore(db, world.clock).viewer('token')],
    ['a player', (db) => new PlayerStore(db).summaries([run.playerId])],
    ['a removed name', (db) => new PlayerStore(db).removedNames([run.playerId])],
    ['a run', (db) => new RunStore(db).summaries([run.id])],
    ['a log', (db) => new RunStore(db).play({ id: run.id, logBytes: 0 }, null)],
    ['a race', (db) => new RaceStore(db).races([run.id])],
    ['an audience', (db) => new AudienceStore(db, world.clock).elsewhere([run.id])],
    [
      'a place',
      (db) =>
        new PlaceStore(db).entriesAround([
          { board: arenaBoard(1), playerId: run.playerId, radius: 7 },
        ]),
    ],
  ])('is not planned anew each time, in a batch of one: %s', async (_, lookUp) => {
    const connection = await connect(world.url, TABLES, { poolSize: 1 });
    try {
      for (let use = 0; use < USES; use++) await lookUp(connection);
      const plans = await connection.query(
        `SELECT DISTINCT custom_plans, generic_plans FROM pg_prepared_statements`,
      );
      expect(plans).toEqual([{ custom_plans: TRIALS, generic_plans: USES - TRIALS }]);
    } finally {
      await connection.destroy();
    }
  });
});
