import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { entangleInRaces, WIDE_RACE_WRITERS } from './race-writers.js';
import { itRacesEveryPair } from './race.js';
import { WIDE_WRITERS } from './writers.js';

describeOnPostgres('of the writers that take many rows,', () => itRacesEveryPair(WIDE_WRITERS));
describeOnPostgres('of the writers that take many racers,', () =>
  itRacesEveryPair(WIDE_RACE_WRITERS, entangleInRaces),
);
