import { randomInt } from 'node:crypto';
import { describeNeeding, describeOnPostgres } from '@chaosforge/embedded-db/testing';
import { stageImages, type Image } from './images.js';
import { Manifests } from './manifests.js';
import { Network } from './network.js';
import { Pod } from './pod.js';
import type { PodTemplate } from './resources.js';
import { describeWith } from '../tools.js';

const SERVICES = ['api', 'worker', 'web'] as const;
type ServiceName = (typeof SERVICES)[number];

export interface ClusterOptions {
  /** An empty database. A test of faults may put a proxy of its own in front of it. */
  readonly databaseUrl: string;
  /** Folders of k8s/components. With `redis`, the machine's `redis-server` is started too. */
  readonly components?: readonly string[];
  /** Overrides the settings of every pod. */
  readonly settings?: Readonly<Record<string, string>>;
}

/** `describe`, for a suite that stages a cluster and needs these programs besides. */
export function describeCluster(title: string, programs: string[], body: () => void): void {
  // Only Linux answers on all of 127.0.0.0/8.
  if (process.platform !== 'linux') describeNeeding('Linux', false)(title, body);
  else
    describeOnPostgres('a staged cluster', () => describeWith('kubectl', ...programs)(title, body));
}

/**
 * The production overlay with no container engine: each image's files, run as its manifest says,
 * behind the Services and the Ingress. Resource limits, NetworkPolicies and TLS are not applied.
 */
export class Cluster {
  url = '';
  readonly network: Network;
  /** Every pod that it has had. */
  readonly history: Pod[] = [];
  /** Its own part of loopback, so that two clusters can run at once. */
  private readonly subnet = `127.${randomInt(1, 255)}`;
  private addressCount = 0;

  private constructor(
    public manifests: Manifests,
    readonly images: ReadonlyMap<string, Image>,
    private readonly options: ClusterOptions,
  ) {
    this.network = new Network(
      manifests,
      () => this.history,
      () => this.newAddress(),
    );
  }

  /** Migrated, with every pod serving. */
  static async start(options: ClusterOptions): Promise<Cluster> {
    const cluster = await Cluster.unmigrated(options);
    await cluster.migrate();
    return cluster;
  }

  /** As just after `kubectl apply`: the pods have been started, and the migration has not run. */
  static async unmigrated(options: ClusterOptions): Promise<Cluster> {
    const [manifests, images] = await Promise.all([
      Manifests.render('production', options),
      stageImages(),
    ]);
    const cluster = new Cluster(manifests, images, options);
    cluster.url = await cluster.network.open();
    for (const { spec } of manifests.all('StatefulSet')) cluster.run(spec.template);
    for (const name of SERVICES) {
      const { minReplicas } = manifests.get('HorizontalPodAutoscaler', `chaosforge-${name}`).spec;
      for (let count = 0; count < minReplicas; count++) cluster.addPod(name);
    }
    return cluster;
  }

  /** Runs the migration Job, and waits until every pod serves. */
  async migrate(): Promise<void> {
    await this.run(this.manifests.get('Job', 'chaosforge-migrate').spec.template).process.result();
    await Promise.all(this.pods().map((pod) => pod.untilServing()));
  }

  /** Those that are running: all, or those of one component. */
  pods(component?: string): Pod[] {
    const running = this.history.filter((pod) => pod.process.running);
    return component ? running.filter((pod) => pod.component === component) : running;
  }

  addPod(name: ServiceName): Pod {
    return this.run(this.manifests.get('Deployment', `chaosforge-${name}`).spec.template);
  }

  /** `chaosforge ARGS` in the cli image, with the cluster's settings. */
  cli(args: readonly string[]): Pod {
    const { metadata, spec } = this.manifests.get('Deployment', 'chaosforge-cli').spec.template;
    const command = this.images.get('chaosforge-cli')?.entrypoint ?? [];
    const container = { ...spec.containers[0], command, args };
    return this.run({ metadata, spec: { ...spec, containers: [container] } });
  }

  /**
   * Replaces each pod in turn, as a rollout does: the new one serves before the old one is
   * stopped. Gives each old pod's exit status.
   */
  async restart(names: readonly ServiceName[] = SERVICES): Promise<(number | null)[]> {
    const leaving: Promise<number | null>[] = [];
    for (const name of names) {
      for (const old of this.pods(name)) {
        await this.addPod(name).untilServing();
        leaving.push(old.terminate());
      }
    }
    return Promise.all(leaving);
  }

  run(template: PodTemplate): Pod {
    const [container] = template.spec.containers;
    const given = { ...this.manifests.settingsOf(container), ...this.options.settings };
    const pod = new Pod({
      template,
      address: this.newAddress(),
      image: this.images.get(container.image.replace(/:.*/, '')),
      settings: Object.fromEntries(
        Object.entries(given).map(([name, value]) => [name, this.network.resolve(value)]),
      ),
    });
    this.history.push(pod);
    return pod;
  }

  async stop(): Promise<void> {
    await Promise.all(this.history.map((pod) => pod.kill()));
    this.network.close();
  }

  private newAddress(): string {
    const index = this.addressCount++;
    return `${this.subnet}.${Math.floor(index / 250)}.${(index % 250) + 1}`;
  }
}
