import { MODES } from '@chaosforge/engine';
import { Program } from '../../src/index.js';
import { show, tally } from './figures.js';

const FORGERS = 2;

/** Alters each of so many signed runs `each` times, and has the verifier judge every file. */
export function itStopsForgedFiles({ runs, each }, timeoutMs) {
  it(
    `lets none of ${runs * each} altered replays pass its receipt, or pass with a false result`,
    async () => {
      const share = runs / FORGERS;
      const forgers = Array.from({ length: FORGERS }, (_, index) =>
        new Program(
          'apps/e2e/test/proof/forger.js',
          [index * share, share, each].map(String),
        ).result(),
      );
      const outcomes = (await Promise.all(forgers)).flatMap((text) => JSON.parse(text));
      const count = (field) => tally(outcomes.map((outcome) => outcome[field]));
      show('Forgeries stopped by', count('code'));

      expect(outcomes.filter(({ fault }) => fault)).toEqual([]);
      expect(outcomes).toHaveLength(runs * each);
      expect(Object.keys(count('mode')).sort()).toEqual([...MODES].sort());
      // Were they all malformed, the checks behind the parser would have gone untried.
      expect(Object.keys(count('code'))).toEqual(
        expect.arrayContaining([
          ...['MALFORMED', 'BAD_TICKET', 'COMMITMENT_MISMATCH', 'ILLEGAL_ACTION', 'UNFINISHED'],
          ...['RESULT_MISMATCH', 'UNKNOWN_KEY', 'BAD_SIGNATURE'],
        ]),
      );
    },
    timeoutMs,
  );
}
