import { Standing, type StandingQuery } from '@chaosforge/client/standing';
import type { RunResult } from '@chaosforge/engine';
import { checkReplay, parsePublicKeys, readReplay, REPLAY_BYTES_MAX } from '@chaosforge/replay';
import type { KeyList, Replay } from '@chaosforge/replay';
import { EXIT, Failure, type ExitStatus } from '../exit.js';
import { readBounded, readJson } from '../files.js';
import { ApiClient } from '../remote/api-client.js';
import { describeResult } from '../result-text.js';
import type { Terminal } from '../terminal.js';

const KEYS_BYTES_MAX = 1024 * 1024;

interface Options {
  readonly server?: string;
  readonly keys?: string;
}

interface Finding {
  readonly status: ExitStatus;
  readonly result: RunResult | null;
  readonly reason: string | null;
  readonly code: string | null;
}

export async function run(
  options: Options,
  terminal: Terminal,
  files: string[],
): Promise<ExitStatus> {
  const server = options.server
    ? new ApiClient(options.server, { onWait: (line) => terminal.note(line) })
    : undefined;
  const keys = await keysFor(server, options.keys);
  const holds = keys ? 'valid, with a good receipt' : 'valid, receipt not checked';
  let worst: ExitStatus = EXIT.success;
  for (const file of files) {
    const { status, ...finding } = await examine(file, keys, server);
    const { result, reason } = finding;
    const valid = status === EXIT.success;
    const text =
      valid && result ? `${holds}: ${describeResult(result)}` : `NOT VALID. ${reason ?? ''}`;
    terminal.print({ file, valid, ...finding }, `${file}: ${text}`);
    if (status > worst) worst = status;
  }
  return worst;
}

async function examine(file: string, keys?: KeyList, server?: ApiClient): Promise<Finding> {
  const unusable = (code: string, reason: string): Finding => ({
    status: EXIT.unusableInput,
    result: null,
    reason,
    code,
  });
  const bytes = await readBounded(file, REPLAY_BYTES_MAX).catch(
    (error: unknown) => error as Failure,
  );
  if (bytes instanceof Failure) return unusable('UNREADABLE', bytes.message);
  const read = readReplay(bytes);
  if (!read.ok) return unusable(read.code, read.message);

  const updates = { revoked: keys?.revoked, standing: await standingOf(read.replay, server) };
  const { valid, result, reason, code } = checkReplay(read.replay, keys?.keys, updates);
  // A replay of a newer ruleset may be valid, so it counts as unusable and not as false.
  if (code === 'UNKNOWN_RULESET') return unusable(code, reason ?? '');
  return { status: valid ? EXIT.success : EXIT.doesNotHold, result, reason, code };
}

async function standingOf(
  { ticket, receipt }: Replay,
  server?: ApiClient,
): Promise<StandingQuery['run'] | undefined> {
  if (!server || !receipt) return undefined;
  return (await server.request(Standing, { id: ticket.runId })).run;
}

async function keysFor(server?: ApiClient, keys?: string): Promise<KeyList | undefined> {
  if (server) return keysIn(await server.get('/api/keys'), `${server.origin}/api/keys`);
  if (keys) return keysIn(await readJson(keys, KEYS_BYTES_MAX), keys);
  return undefined;
}

function keysIn(json: unknown, source: string): KeyList {
  const parsed = parsePublicKeys(json);
  if (!parsed.ok) throw new Failure(`${source} is not a list of public keys. ${parsed.message}`);
  return parsed;
}
