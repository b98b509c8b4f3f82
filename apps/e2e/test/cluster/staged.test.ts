import { describeCluster } from '../../src/cluster/index.js';
import { itLivesThroughARollout } from './staged.js';

describeCluster('with its queue in PostgreSQL', [], () => itLivesThroughARollout([]));
