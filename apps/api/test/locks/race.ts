import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '@chaosforge/platform';
import { TABLES } from '@chaosforge/domain/database';
import { diceFrom } from '@chaosforge/engine';
import { secretFromText } from '@chaosforge/replay';
import { captureChores } from '../bounds/chores.js';
import { useServer } from '../harness.js';
import { officer } from '../staff.js';
import { entangledPair } from './writers.js';

const START_GAP_MS_MAX = 25;
const SERVERS_OWN_FAULTS = ['UNAVAILABLE', 'INTERNAL_SERVER_ERROR'];

// A pause on each shared row lets the other writer in, even in the middle of a statement.
const SLOW_ROWS = `
  CREATE FUNCTION linger() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    IF EXISTS (SELECT FROM racing) THEN PERFORM pg_sleep(0.004); END IF;
    RETURN coalesce(NEW, OLD);
  END $$;
  CREATE TABLE racing ();
  ${[
    'players',
    'runs',
    'reports',
    'follows',
    'boards',
    'board_records',
    'races',
    'racers',
    'ratings',
    'attempt_totals',
  ]
    .map(
      (table) => `CREATE TRIGGER linger BEFORE INSERT OR UPDATE OR DELETE ON ${table}
        FOR EACH ROW EXECUTE FUNCTION linger();`,
    )
    .join('')}`;

/** Races each two of the writers, for one player and for two, and expects no fault of the server. */
export function itRacesEveryPair(writers, entangleFurther) {
  const env = { CHAOSFORGE_LOCK_TIMEOUT_MS: '30000', CHAOSFORGE_STATEMENT_TIMEOUT_MS: '30000' };
  const server = useServer({ env, fixturesEnv: env, worker: false, raceTimers: false });
  const world = { server };
  const names = Object.keys(writers);
  const pairs = names.flatMap((one, index) => names.slice(index).map((other) => [one, other]));

  beforeAll(async () => {
    world.admins = [await officer(server, 'ADMIN'), await officer(server, 'ADMIN')];
    world.chores = await captureChores(server.startWorker);
    world.database = await connect(server.databaseUrl, TABLES);
    await world.database.query(SLOW_ROWS);
  });
  afterAll(() => world.database.destroy());

  it.each(pairs)('%s and %s never deadlock', async (...racers) => {
    const dice = diceFrom(secretFromText(racers.join()));
    for (const forOnePlayer of [false, true]) {
      const [x, y] = await entangledPair(server, dice);
      await entangleFurther?.(server, [x, y]);
      await world.database.query('INSERT INTO racing DEFAULT VALUES');
      const answers = await Promise.all(
        [x, forOnePlayer ? x : y].map(async (player, lane) => {
          await sleep(dice.below(START_GAP_MS_MAX));
          return writers[racers[lane]](player, world, lane);
        }),
      ).finally(() => world.database.query('DELETE FROM racing'));
      const codes = answers.flatMap((answer) => answer?.errors ?? []).map((e) => e.extensions.code);
      expect(codes.filter((code) => SERVERS_OWN_FAULTS.includes(code))).toEqual([]);
      expect(codes.filter((code) => code.startsWith('GRAPHQL'))).toEqual([]);
    }
  });
}
