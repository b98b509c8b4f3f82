import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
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

const programs: Program[] = [];
const folders: string[] = [];

// Whatever a suite has started ends with it, even after a failure.
afterAll(async () => {
  await Promise.all(programs.map((program) => program.stop()));
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder that is removed after the suite. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'chaosforge-e2e-'));
  folders.push(folder);
  return folder;
}

/** One of the repository's Node programs, running as a process of its own. */
export class Program {
  stdout = '';
  stderr = '';
  /** Its exit status, or null if a signal ended it. */
  readonly ended: Promise<number | null>;
  private readonly child: ChildProcessWithoutNullStreams;
  private running = true;

  constructor(script: string, args: readonly string[] = [], env: NodeJS.ProcessEnv = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !NOT_INHERITED.test(name));
    this.child = spawn(process.execPath, [join(ROOT, script), ...args], {
      cwd: ROOT,
      env: { ...Object.fromEntries(inherited), ...env },
    });
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => (this.stdout += text));
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => (this.stderr += text));
    this.ended = once(this.child, 'close').then(() => {
      this.running = false;
      return this.child.exitCode;
    });
    programs.push(this);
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

  stop(signal: NodeJS.Signals = 'SIGINT'): Promise<number | null> {
    this.child.kill(signal);
    return this.ended;
  }
}
