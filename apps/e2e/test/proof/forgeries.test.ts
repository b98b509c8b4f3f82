import { itStopsForgedFiles } from './forgeries.js';

itStopsForgedFiles({ runs: 10, each: 50 });
