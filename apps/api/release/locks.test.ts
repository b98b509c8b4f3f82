import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { entangleInRaces, RACE_WRITERS } from '../test/locks/race-writers.js';
import { itRacesEveryPair } from '../test/locks/race.js';
import { WRITERS } from '../test/locks/writers.js';

describeOnPostgres('of all writers,', () => itRacesEveryPair(WRITERS));
describeOnPostgres('of all that write races,', () =>
  itRacesEveryPair(RACE_WRITERS, entangleInRaces),
);
