import { describeCluster } from '../src/cluster/index.js';
import { itLivesThroughARollout } from './rollout.js';

describeCluster('with its queue in Redis', ['redis-server'], () =>
  itLivesThroughARollout(['redis']),
);
