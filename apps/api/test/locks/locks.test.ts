import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { itRacesEveryPair } from './race.js';
import { WIDE_WRITERS } from './writers.js';

describeOnPostgres('of the writers that take many rows,', () => itRacesEveryPair(WIDE_WRITERS));
