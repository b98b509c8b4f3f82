import { aServersLife } from '../test/servers-life.js';

describe('serve on PGlite', () => aServersLife('pglite', 'PGlite'));
