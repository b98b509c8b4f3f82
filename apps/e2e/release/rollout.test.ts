import { describeCluster } from '../src/cluster/index.js';
import { itLivesThroughARollout } from './rollout.js';

describeCluster('with its queue in PostgreSQL', [], () => itLivesThroughARollout([]));
