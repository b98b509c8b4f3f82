import { spawn, spawnSync, type ChildProcessByStdio } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';

const HAS_GROUPS = process.platform !== 'win32';

/**
 * Remembers the last line that it reads, a list of process groups, and kills them when its input
 * closes. That happens however we end: by Ctrl-C, by SIGKILL, or as a thread that is terminated,
 * and no handler of ours would run for the last two.
 */
const GUARD = 'while read -r line; do groups=$line; done; kill -s KILL -- $groups';

/** The shell starts nothing before it has read a line, which is sent once the guard knows of it. */
const AWAIT_GUARD = 'read -r _ || exit; ';

const running = new Set<number>();
let guard: Writable | undefined;

function startGuard(): Writable {
  const child = spawn('/bin/sh', ['-c', GUARD], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  child.on('error', () => undefined).unref();
  return child.stdin.on('error', () => undefined);
}

function tellGuard(): void {
  guard?.write(`${[...running].map((pid) => -pid).join(' ')}\n`);
}

function killGroup(pid: number): void {
  if (!running.delete(pid)) return;
  try {
    if (HAS_GROUPS) process.kill(-pid, 'SIGKILL');
    else spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  } catch {
    // All of the group have ended by themselves.
  }
  tellGuard();
}

/** A shell command with all that it starts, none of which outlives it, or us. */
export class ProcessGroup {
  readonly stdin: Writable;
  readonly stdout: Readable;
  /** How it ended, in words. */
  readonly ended: Promise<string>;
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;

  constructor(command: string, env: NodeJS.ProcessEnv) {
    if (HAS_GROUPS) guard ??= startGuard();
    this.child = spawn(HAS_GROUPS ? AWAIT_GUARD + command : command, {
      env,
      shell: true,
      detached: HAS_GROUPS,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    if (this.child.pid) running.add(this.child.pid);
    tellGuard();
    // A program that has stopped reading is noticed when it gives no answer.
    this.stdin = this.child.stdin.on('error', () => undefined);
    if (HAS_GROUPS) this.stdin.write('\n');
    this.stdout = this.child.stdout;
    this.ended = new Promise((resolve) => {
      this.child.on('error', ({ message }) => resolve(`could not be started (${message})`));
      this.child.on('exit', (status, signal) => {
        this.killAll();
        resolve(signal ? `was killed by ${signal}` : describeExit(status));
      });
    });
  }

  async kill(): Promise<void> {
    this.killAll();
    await this.ended;
    this.stdin.destroy();
    this.stdout.destroy();
  }

  private killAll(): void {
    if (this.child.pid) killGroup(this.child.pid);
  }
}

function describeExit(status: number | null): string {
  if (status === 126) return 'is not executable (status 126)';
  if (status === 127) return 'was not found (status 127)';
  return `exited with status ${String(status)}`;
}
