import { Standing, type StandingQuery } from '@chaosforge/client/standing';
import type { RaceStanding, RunResult } from '@chaosforge/engine';
import {
  RACE_RECORD_BYTES_MAX,
  checkRaceRecord,
  checkReplay,
  parseRaceRecord,
  readReplayOrRecord,
} from '@chaosforge/replay';
import type { KeyList, RaceRecord, Replay } from '@chaosforge/replay';
import { EXIT, Failure, statusOfCheck, type ExitStatus } from '../exit.js';
import { readBounded, readJson } from '../files.js';
import { fetchKeys, keysIn } from '../key-list.js';
import { ApiClient, Refusal } from '../remote/api-client.js';
import { describeResult, describeStandings } from '../result-text.js';
import type { Terminal } from '../terminal.js';

const KEYS_BYTES_MAX = 1024 * 1024;

interface Options {
  readonly server?: string;
  readonly keys?: string;
}

interface Finding {
  readonly status: ExitStatus;
  /** What a valid file holds, in words. */
  readonly summary?: string | null;
  readonly result: RunResult | null;
  /** Of a race's record. */
  readonly standings?: readonly RaceStanding[] | null;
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
    const { status, summary, ...finding } = await examine(file, keys, server);
    const valid = status === EXIT.success;
    const text = valid ? `${holds}: ${summary ?? ''}` : `NOT VALID. ${finding.reason ?? ''}`;
    terminal.print({ file, valid, ...finding }, `${file}: ${text}`);
    if (status > worst) worst = status;
  }
  return worst;
}

function unusable(code: string, reason: string): Finding {
  return { status: EXIT.unusableInput, result: null, reason, code };
}

async function examine(file: string, keys?: KeyList, server?: ApiClient): Promise<Finding> {
  const bytes = await readBounded(file, RACE_RECORD_BYTES_MAX).catch(
    (error: unknown) => error as Failure,
  );
  if (bytes instanceof Failure) return unusable('UNREADABLE', bytes.message);
  const read = readReplayOrRecord(bytes);
  if (!read.ok) return unusable(read.code, read.message);
  return 'record' in read
    ? examineRecord(read.record, keys, server)
    : examineReplay(read.replay, keys, server);
}

async function examineReplay(replay: Replay, keys?: KeyList, server?: ApiClient): Promise<Finding> {
  const updates = { revoked: keys?.revoked, standing: await standingOf(replay, server) };
  const { result, reason, code } = checkReplay(replay, keys?.keys, updates);
  return {
    status: statusOfCheck(code),
    summary: result && describeResult(result),
    result,
    reason,
    code,
  };
}

async function examineRecord(
  record: RaceRecord,
  keys?: KeyList,
  server?: ApiClient,
): Promise<Finding> {
  const updates = { revoked: keys?.revoked, current: await currentRecordOf(record, server) };
  const { standings, reason, code } = checkRaceRecord(record, keys?.keys, updates);
  const summary = standings && describeStandings(standings);
  return { status: statusOfCheck(code), summary, result: null, standings, reason, code };
}

async function currentRecordOf(
  { raceId, receipt }: RaceRecord,
  server?: ApiClient,
): Promise<RaceRecord | null | undefined> {
  if (!server || !receipt) return undefined;
  const path = `/api/races/${raceId}/record`;
  try {
    const parsed = parseRaceRecord(await server.get(path));
    if (parsed.ok) return parsed.record;
    throw new Failure(`${server.origin}${path} is not a race record. ${parsed.message}`);
  } catch (error) {
    if (error instanceof Refusal && error.code === 'NOT_FOUND') return null;
    throw error;
  }
}

async function standingOf(
  { ticket, receipt }: Replay,
  server?: ApiClient,
): Promise<StandingQuery['run'] | undefined> {
  if (!server || !receipt) return undefined;
  return (await server.request(Standing, { id: ticket.runId })).run;
}

async function keysFor(server?: ApiClient, keys?: string): Promise<KeyList | undefined> {
  if (server) return fetchKeys(server);
  if (keys) return keysIn(await readJson(keys, KEYS_BYTES_MAX), keys);
  return undefined;
}
