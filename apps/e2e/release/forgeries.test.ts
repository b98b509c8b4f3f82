import { itStopsForgedFiles } from '../test/proof/forgeries.js';

itStopsForgedFiles({ runs: 500, each: 200 }, 3_600_000);
