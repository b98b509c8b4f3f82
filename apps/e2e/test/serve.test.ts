import { describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { aServersLife } from './servers-life.js';

describeOnPostgres('serve on PostgreSQL', () => aServersLife('postgres', 'PostgreSQL'));
