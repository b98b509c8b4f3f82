import { stringify } from 'yaml';
import { Manifests, startApiServer } from '../../src/cluster/index.js';
import { describeWith } from '../../src/tools.js';
import { eventually } from '../../src/index.js';

const COMPONENTS = ['backup', 'monitoring', 'keda', 'redis'];
const databaseUrl = 'postgres://forge:k3Jx9qLm2Vb7Zt5wRc8y@db.example/forge';
const OVERLAYS = {
  local: ['local', {}],
  production: ['production', { databaseUrl }],
  'local with every component': ['local', { components: COMPONENTS }],
  'production with every component': ['production', { databaseUrl, components: COMPONENTS }],
};

/** The operators' own definitions are not at hand, so these take any fields. */
const standInFor = ({ apiVersion, kind }) => {
  const [[group, version], plural] = [apiVersion.split('/'), `${kind.toLowerCase()}s`];
  const schema = {
    openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true },
  };
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      names: { kind, plural },
      scope: 'Namespaced',
      versions: [{ name: version, served: true, storage: true, schema }],
    },
  };
};
const asText = (resources) => resources.map((resource) => stringify(resource)).join('---\n');
const templatesOf = ({ resources }) =>
  resources.flatMap(({ spec }) => (spec?.jobTemplate ?? { spec }).spec?.template ?? []);

describeWith(
  'kubectl',
  'kube-apiserver',
  'etcd',
)('the manifests', () => {
  const rendered = {};
  let server, fullest;
  const dryRun = (text) => server.apply(text, '--dry-run=server');

  beforeAll(async () => {
    const starting = startApiServer();
    for (const [name, how] of Object.entries(OVERLAYS))
      rendered[name] = await Manifests.render(...how);
    server = await starting;
    fullest = rendered['local with every component'];

    // A dry run makes nothing, so what the other resources stand on is applied in earnest.
    const custom = fullest.resources.filter(({ apiVersion }) => /keda|coreos/.test(apiVersion));
    await server.apply(asText([...fullest.all('Namespace'), ...custom.map(standInFor)]));
    await eventually(() => dryRun(asText(custom)));
  }, 120_000);
  afterAll(() => server?.stop());

  it.each(Object.keys(OVERLAYS))('of %s pass a server-side dry run', async (name) => {
    const { text, resources } = rendered[name];
    const accepted = (await dryRun(text)).match(/\(server dry run\)/g);
    expect(accepted).toHaveLength(resources.length);
  });

  it.each([
    ['runAsNonRoot: true', 'runAsNonRoot: false', /would violate PodSecurity "restricted/],
    ['livenessProbe', 'livenesProbe', /livenesProbe/],
  ])('would fail it if %s were %s', async (right, wrong, complaint) => {
    const text = asText([fullest.get('Deployment', 'chaosforge-api')]);
    await expect(dryRun(text.replace(right, wrong))).rejects.toThrow(complaint);
  });

  it('give every pod a read-only root, resources, a pinned image and no token', () => {
    const templates = templatesOf(fullest);
    expect(templates).toHaveLength(8);
    for (const { spec } of templates) {
      expect(spec).toMatchObject({
        automountServiceAccountToken: false,
        containers: [
          {
            image: expect.stringMatching(/:(?!latest)/),
            securityContext: { readOnlyRootFilesystem: true },
            resources: {
              requests: { cpu: expect.anything() },
              limits: { memory: expect.anything() },
            },
          },
        ],
      });
    }
  });

  it.each([
    ['CHAOSFORGE_SIGNING_KEY', ['worker']],
    ['CHAOSFORGE_REVOKED_KEYS', ['cli', 'worker']],
    ['DATABASE_URL', ['api', 'backup', 'cli', 'migrate', 'worker']],
    ['REDIS_URL', ['api', 'cli', 'worker']],
  ])('give %s to %j alone', (name, components) => {
    const holders = templatesOf(fullest)
      .filter(({ spec }) => name in fullest.settingsOf(spec.containers[0]))
      .map(({ metadata }) => metadata.labels['app.kubernetes.io/component']);
    expect(holders.sort()).toEqual(components);
  });

  it('let through the connections that the settings ask for, and no others', () => {
    const selects = ({ matchLabels = {}, matchExpressions = [] }, { metadata: { labels } }) =>
      Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
      matchExpressions.every(({ key, values }) => values.includes(labels[key]));
    const allows = (way, side, pod, peer, port) =>
      fullest
        .all('NetworkPolicy')
        .filter(({ spec }) => selects(spec.podSelector, pod))
        .flatMap(({ spec }) => spec[way] ?? [])
        .filter((rule) => rule.ports.some((allowed) => allowed.port === port))
        .some(
          (rule) =>
            rule[side]?.some(({ podSelector }) => podSelector && selects(podSelector, peer)) ??
            true,
        );
    const pods = templatesOf(fullest);
    const nameOf = ({ metadata }) => metadata.labels['app.kubernetes.io/component'];

    const open = pods.flatMap((to) =>
      (to.spec.containers[0].ports ?? []).flatMap(({ containerPort: port }) =>
        pods
          .filter((from) => allows('egress', 'to', from, to, port))
          .filter((from) => allows('ingress', 'from', to, from, port))
          .map((from) => `${nameOf(from)} > ${nameOf(to)}:${port}`),
      ),
    );

    const { podSelector } = fullest.get('NetworkPolicy', 'chaosforge-default').spec;
    expect(pods.filter((pod) => !selects(podSelector, pod))).toEqual([]);
    expect(open.sort()).toEqual([
      'api > postgres:5432',
      'api > redis:6379',
      'backup > postgres:5432',
      'cli > postgres:5432',
      'cli > redis:6379',
      'migrate > postgres:5432',
      'web > api:4000',
      'worker > postgres:5432',
      'worker > redis:6379',
    ]);
  });

  it('take the host of the Ingress and its certificate from the public URL', () => {
    expect(rendered.production.get('Ingress', 'chaosforge').spec).toMatchObject({
      rules: [{ host: 'chaosforge.example' }],
      tls: [{ hosts: ['chaosforge.example'] }],
    });
  });

  it('leave the workers to one autoscaler under KEDA', () => {
    const scaled = fullest.all('HorizontalPodAutoscaler').map(({ metadata }) => metadata.name);
    expect(scaled).toEqual(['chaosforge-api', 'chaosforge-web']);
  });
});
