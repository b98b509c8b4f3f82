import { ALL_MODES } from '@chaosforge/engine';
import { Program } from '../../src/index.js';
import { show, tally } from '../../test/proof/figures.js';

const RUNS = 500;
const FORGERIES_A_RUN = 200;
const FORGERS = 2;
const TIMEOUT_MS = 3_600_000;

it(
  `lets none of ${RUNS * FORGERIES_A_RUN} altered replays pass its receipt, or pass with a false result`,
  async () => {
    const share = RUNS / FORGERS;
    const forgers = Array.from({ length: FORGERS }, (_, index) =>
      new Program(
        'apps/e2e/release/forgeries/forger.js',
        [index * share, share, FORGERIES_A_RUN].map(String),
      ).result(),
    );
    const outcomes = (await Promise.all(forgers)).flatMap((text) => JSON.parse(text));
    const count = (field) => tally(outcomes.map((outcome) => outcome[field]));
    show('Forgeries stopped by', count('code'));

    expect(outcomes.filter(({ fault }) => fault)).toEqual([]);
    expect(outcomes).toHaveLength(RUNS * FORGERIES_A_RUN);
    expect(Object.keys(count('mode')).sort()).toEqual([...ALL_MODES].sort());
    // Were they all malformed, the checks behind the parser would have gone untried.
    expect(Object.keys(count('code'))).toEqual(
      expect.arrayContaining([
        ...['MALFORMED', 'BAD_TICKET', 'COMMITMENT_MISMATCH', 'ILLEGAL_ACTION', 'UNFINISHED'],
        ...['COMMON_SECRET_MISMATCH', 'RESULT_MISMATCH', 'UNKNOWN_KEY', 'BAD_SIGNATURE'],
      ]),
    );
  },
  TIMEOUT_MS,
);
