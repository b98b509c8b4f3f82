import { describeCluster } from '../src/cluster/index.js';
import { itLivesThroughARollout } from '../test/cluster/staged.js';

describeCluster('with its queue in Redis', ['redis-server'], () =>
  itLivesThroughARollout(['redis']),
);
