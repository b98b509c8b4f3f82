import { randomInt } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { createPolicy, playPractice, type Policy } from '@chaosforge/bots';
import type { Ruleset } from '@chaosforge/engine';
import { foldSeed, foldText, roomCodeOf } from '@chaosforge/replay';
import { EXIT, Failure, type ExitStatus } from '../exit.js';
import { requireWritable, writeJson } from '../files.js';
import { policyNamed, requireChapter, rulesetNumbered } from '../play-options.js';
import { ApiClient } from '../remote/api-client.js';
import { isQuick, playRaces } from '../remote/race.js';
import { createBot, playRanked } from '../remote/ranked-run.js';
import { describeResult } from '../result-text.js';
import type { Terminal } from '../terminal.js';

const RANDOM_SEED_MAX = 1_000_000_000;

interface Options {
  readonly ruleset?: number;
  readonly chapter: number;
  readonly policy: string;
  readonly seed?: string;
  readonly runs: number;
  readonly out?: string;
  readonly server?: string;
  readonly token?: string;
  readonly race?: string;
}

/** One run to play. */
interface RunOrder {
  readonly chapter: number;
  readonly seed: string;
  readonly policy: Policy;
  readonly file: string | undefined;
}

/** Plays a run, prints how it went, and says whether it counts. */
type PlayRun = (order: RunOrder) => Promise<boolean>;

export async function run(options: Options, terminal: Terminal): Promise<ExitStatus> {
  const { chapter, runs, out, server, token, race } = options;
  const rules = rulesetNumbered(options.ruleset);
  const { seed: typed = String(randomInt(RANDOM_SEED_MAX)) } = options;
  const firstSeed = rules.foldsSeeds ? foldText(typed) : typed;
  if (firstSeed === '') throw new Failure('--seed has nothing but spaces and invisible marks.');
  const policy = policyNamed(options.policy);
  requireChapter(rules, chapter);
  if (token && !server) throw new Failure('--token needs --server.');
  if (race) requireRaceable(race, options);
  const fileAt = (index: number): string | undefined =>
    out && runs > 1 ? numbered(out, index + 1) : out;
  if (out) requireWritable(fileAt(0) ?? out);

  const api = server ? await signedIn(server, token, terminal) : null;
  const play = api ? serverPlayer(api, race, terminal) : practicePlayer(rules, terminal);
  let status: ExitStatus = EXIT.success;
  for (let index = 0; index < runs; index += 1) {
    const seed = seedAt(firstSeed, index);
    const order = {
      chapter,
      seed,
      policy: createPolicy(policy, foldSeed(rules, seed)),
      file: fileAt(index),
    };
    if (!(await play(order))) status = EXIT.doesNotHold;
  }
  return status;
}

function practicePlayer(rules: Ruleset, terminal: Terminal): PlayRun {
  return async ({ file, ...order }) => {
    const replay = playPractice({ ...order, rules });
    const { result } = replay;
    if (file) writeJson(file, replay);
    terminal.print({ seed: order.seed, result }, `Seed ${order.seed}: ${describeResult(result)}`);
    // A closed pipe is noticed only between turns of the event loop.
    await setImmediate();
    return true;
  };
}

function requireRaceable(race: string, { server, runs }: Options): void {
  if (!server) throw new Failure('--race needs --server.');
  if (isQuick(race)) return;
  if (!roomCodeOf(race)) {
    throw new Failure('--race takes "quick", a room’s code such as K7QM-2XWD, or its link.');
  }
  if (runs > 1) throw new Failure('--runs is for quick races. A room’s host sets its series.');
}

async function signedIn(
  server: string,
  token: string | undefined,
  terminal: Terminal,
): Promise<ApiClient> {
  const visitor = new ApiClient(server, { onWait: (line) => terminal.note(line) });
  return visitor.as(token ?? (await signUp(visitor, terminal)));
}

function serverPlayer(api: ApiClient, race: string | undefined, terminal: Terminal): PlayRun {
  return race ? racePlayer(api, race, terminal) : rankedPlayer(api, terminal);
}

function racePlayer(api: ApiClient, race: string, terminal: Terminal): PlayRun {
  return async ({ policy }) => {
    let counts = true;
    for await (const finish of playRaces(api, policy, race)) {
      const { raceId, place, points } = finish;
      const text = place === null ? 'No place' : `Place ${place}, ${points} points`;
      terminal.print(finish, `${text}  ${api.origin}/races/${raceId}`);
      counts &&= place !== null;
    }
    return counts;
  };
}

function rankedPlayer(api: ApiClient, terminal: Terminal): PlayRun {
  return async ({ chapter, policy, file }) => {
    const { rejection, ...verdict } = await playRanked(api, policy, chapter);
    const { runId, status, result } = verdict;
    const detail = rejection?.message ?? (result && describeResult(result));
    terminal.print(
      { ...verdict, ...(rejection && { rejection }) },
      `${status} ${api.origin}/runs/${runId}${detail ? `  ${detail}` : ''}`,
    );
    if (status !== 'VERIFIED') return false;
    if (file) writeJson(file, await api.get(`/api/runs/${runId}/replay`));
    return true;
  };
}

async function signUp(visitor: ApiClient, terminal: Terminal): Promise<string> {
  const { name, token } = await createBot(visitor);
  terminal.note(`Playing as ${name}. To play as it again, pass --token=${token}`);
  return token;
}

/** 7, 8, 9, or ember, ember-2, ember-3. */
function seedAt(first: string, index: number): string {
  if (index === 0) return first;
  return /^\d+$/.test(first) ? String(BigInt(first) + BigInt(index)) : `${first}-${index + 1}`;
}

/** run.cfreplay.gz becomes run-2.cfreplay.gz. */
function numbered(file: string, number: number): string {
  return file.replace(/(\.(?!gz$)[^./\\]+)?(\.gz)?$/, `-${number}$&`);
}
