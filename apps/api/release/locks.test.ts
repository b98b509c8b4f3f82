import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { itRacesEveryPair } from '../test/locks/race.js';
import { WRITERS } from '../test/locks/writers.js';

describeOnPostgres('of all writers,', () => itRacesEveryPair(WRITERS));
