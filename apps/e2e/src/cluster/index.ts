export { startApiServer } from './api-server.js';
export { Cluster, describeCluster } from './cluster.js';
export { copyOfDeployment, Manifests } from './manifests.js';
