import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';

/** Names one process for good: an id alone is given out again after an exit or a reboot. */
export interface ProcessMark {
  readonly pid: number;
  readonly birth: string;
}

export function markOf(pid: number): ProcessMark | undefined {
  const birth = birthOf(pid);
  return birth === undefined ? undefined : { pid, birth };
}

export function isRunning(mark: ProcessMark): boolean {
  return birthOf(mark.pid) === mark.birth;
}

/** Names the processes that `isRunning` can see: those of this machine or container. */
export function processTable(): string {
  const namespace = '/proc/self/ns/pid';
  return existsSync(namespace) ? `${bootId()} ${readlinkSync(namespace)}` : hostname();
}

/** The mark in a file, unless the file is missing or a crash cut it short. */
export function readMark(file: string): ProcessMark | undefined {
  try {
    const { pid, birth } = JSON.parse(readFileSync(file, 'utf8')) as Partial<ProcessMark>;
    return typeof pid === 'number' && typeof birth === 'string' ? { pid, birth } : undefined;
  } catch {
    return undefined;
  }
}

function birthOf(pid: number): string | undefined {
  if (existsSync('/proc/self/stat')) return birthFromProc(pid);
  return process.platform === 'win32' ? birthUnknown(pid) : birthFromPs(pid);
}

function birthFromProc(pid: number): string | undefined {
  let stat: string;
  try {
    stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  } catch {
    return undefined;
  }
  // The fields after the program's name, which may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state, startTicks] = [fields[0], fields[19]];
  return state === 'Z' ? undefined : `${bootId()}:${startTicks ?? ''}`;
}

function bootId(): string {
  const file = '/proc/sys/kernel/random/boot_id';
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
}

function birthFromPs(pid: number): string | undefined {
  const ps = spawnSync('ps', ['-o', 'lstart=', '-p', String(pid)], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C', TZ: 'UTC' },
  });
  return ps.status === 0 ? ps.stdout.trim() : undefined;
}

function birthUnknown(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
    return 'unknown';
  } catch {
    return undefined;
  }
}
