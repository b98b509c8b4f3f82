import {
  spawn,
  type ChildProcessWithoutNullStreams,
  type SpawnOptionsWithoutStdio,
} from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { afterAll } from '@jest/globals';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const POLL_MS = 25;
/** The developer's own settings must not lead a test to the developer's own data. */
const NOT_INHERITED = /^(DATABASE_URL|REDIS_URL|NODE_ENV|CHAOSFORGE_(?!DB_ENGINE|POSTGRES_BIN).*)$/;

const children: Child[] = [];
const folders: string[] = [];

// Whatever a suite has started ends with it, even after a failure.
afterAll(async () => {
  await Promise.all(children.map((child) => child.stop()));
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder that is removed after the suite. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'chaosforge-e2e-'));
  folders.push(folder);
  return folder;
}

/** This process's environment, less the settings of Chaosforge. */
export function inheritedEnv(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name)),
  );
}

/** A process whose output is kept, and which ends with the suite at the latest. */
export class Child {
  stdout = '';
  stderr = '';
  /** Its exit status, or null if a signal ended it. */
  readonly ended: Promise<number | null>;
  private readonly child: ChildProcessWithoutNullStreams;
  running = true;

  constructor(command: string, args: readonly string[], options: SpawnOptionsWithoutStdio) {
    this.child = spawn(command, args, options);
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    this.ended = once(this.child, 'close').then(() => {
      this.running = false;
      return this.child.exitCode;
    });
    children.push(this);
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  get output(): string {
    return this.stdout + this.stderr;
  }

  /** Waits until it has printed a match, and gives the pattern's first group. */
  async prints(pattern: RegExp): Promise<string> {
    for (;;) {
      const match = pattern.exec(this.output);
      if (match) return match[1] ?? match[0];
      if (!this.running) throw new Error(`It ended before ${String(pattern)}:\n${this.output}`);
      await sleep(POLL_MS);
    }
  }

  /** Waits for it to succeed, and gives its standard output. */
  async result(): Promise<string> {
    if ((await this.ended) === 0) return this.stdout;
    throw new Error(`${this.child.spawnargs.join(' ')} failed:\n${this.output}`);
  }

  /** Gives it all of its standard input. */
  type(text: string | Uint8Array): void {
    this.child.stdin.end(text);
  }

  signal(signal: NodeJS.Signals): void {
    this.child.kill(signal);
  }

  stop(signal: NodeJS.Signals = 'SIGINT'): Promise<number | null> {
    this.signal(signal);
    return this.ended;
  }
}

/** One of the repository's Node programs, running as a process of its own. */
export class Program extends Child {
  constructor(script: string, args: readonly string[] = [], env: NodeJS.ProcessEnv = {}) {
    super(process.execPath, [join(ROOT, script), ...args], {
      cwd: ROOT,
      env: { ...inheritedEnv(), ...env },
    });
  }
}
