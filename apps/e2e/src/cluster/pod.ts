import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Child, scratchFolder } from '../program.js';
import type { Image } from './images.js';
import { expand } from './manifests.js';
import type { Container, PodTemplate, Probe } from './resources.js';
import { toolPath } from '../tools.js';

/** Far more often than the manifests ask, or a test would spend its time waiting. */
const PROBE_EVERY_MS = 200;
const PROBE_MS_MAX = 10_000;
/** How long traffic still reaches a pod after its termination has begun. */
const ENDPOINT_LAG_MS = 1_000;
const GRACE_SECONDS_DEFAULT = 30;

export interface PodPlan {
  readonly template: PodTemplate;
  /** A loopback address of its own, so that it can have the ports that its manifest names. */
  readonly address: string;
  readonly settings: Readonly<Record<string, string>>;
  /** Without one it is Redis, which runs as the machine's own program. */
  readonly image: Image | undefined;
}

/** One container as a process, treated as the kubelet would treat it. */
export class Pod {
  readonly address: string;
  readonly component: string;
  readonly container: Container;
  readonly process: Child;
  /** Whether its Service sends it traffic. */
  serving = false;
  private terminating = false;

  constructor(readonly plan: PodPlan) {
    this.address = plan.address;
    this.component = plan.template.metadata.labels['app.kubernetes.io/component'] ?? '';
    [this.container] = plan.template.spec.containers;
    this.process = launch(plan);
    void this.watchReadiness();
  }

  port(name: string): number {
    const port = this.container.ports?.find((declared) => declared.name === name);
    if (!port) throw new Error(`The ${this.component} pod has no port named ${name}.`);
    return port.containerPort;
  }

  fetch(portName: string, path: string): Promise<Response> {
    const signal = AbortSignal.timeout(PROBE_MS_MAX);
    // As the kubelet does. A connection that stayed in use would keep a stopping server up.
    const headers = { connection: 'close' };
    return fetch(`http://${this.address}:${this.port(portName)}${path}`, { signal, headers });
  }

  isLive(): Promise<boolean> {
    return this.passes(this.container.livenessProbe);
  }

  isReady(): Promise<boolean> {
    return this.passes(this.container.readinessProbe);
  }

  async untilServing(): Promise<void> {
    while (!this.serving) {
      if (!this.process.running)
        throw new Error(`${this.component} ended:\n${this.process.output}`);
      await sleep(PROBE_EVERY_MS / 4);
    }
  }

  /** The hook, SIGTERM, and SIGKILL once the grace period is over. Gives the exit status. */
  async terminate(): Promise<number | null> {
    const { terminationGracePeriodSeconds = GRACE_SECONDS_DEFAULT } = this.plan.template.spec;
    this.terminating = true;
    setTimeout(() => (this.serving = false), ENDPOINT_LAG_MS).unref();
    const deadline = setTimeout(() => void this.kill(), terminationGracePeriodSeconds * 1_000);
    await sleep((this.container.lifecycle?.preStop.sleep.seconds ?? 0) * 1_000);
    return this.process.stop('SIGTERM').finally(() => clearTimeout(deadline));
  }

  kill(): Promise<number | null> {
    return this.process.stop('SIGKILL');
  }

  private async watchReadiness(): Promise<void> {
    while (this.process.running) {
      const ready = await this.isReady();
      if (!this.terminating) this.serving = ready;
      await Promise.race([sleep(PROBE_EVERY_MS), this.process.ended]);
    }
    this.serving = false;
  }

  private async passes({ httpGet, tcpSocket }: Probe = {}): Promise<boolean> {
    try {
      if (httpGet) {
        const response = await this.fetch(httpGet.port, httpGet.path);
        await response.arrayBuffer();
        return response.ok;
      }
      if (tcpSocket) {
        const socket = connect(this.port(tcpSocket.port), this.address);
        await once(socket, 'connect').finally(() => socket.destroy());
      }
      return this.process.running;
    } catch {
      return false;
    }
  }
}

function launch({ template: { spec }, address, settings, image }: PodPlan): Child {
  const [{ command, args = [] }] = spec.containers;
  // The manifests listen on every address, and here the pods share one machine.
  const env = { ...image?.env, ...settings, CHAOSFORGE_HOST: address };
  const [program = '', ...rest] = [...command, ...args].map((word) => expand(word, env));
  if (!image) {
    return new Child(toolPath(program), [...rest, '--bind', address], {
      cwd: scratchFolder(),
      env,
    });
  }
  if (program !== 'node') throw new Error(`A staged image cannot run ${program}.`);
  // The staged files are root's, which makes them as read-only as the pod's own.
  const { runAsUser: uid, runAsGroup: gid } = spec.securityContext;
  const user = process.getuid?.() === 0 ? { uid, gid } : {};
  return new Child(process.execPath, rest, { cwd: image.folder, env, ...user });
}
