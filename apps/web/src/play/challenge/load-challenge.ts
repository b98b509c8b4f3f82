import { FindRun } from '@chaosforge/client/theatre';
import { ApiError } from '@chaosforge/client/errors';
import { rulesetOf } from '@chaosforge/content';
import { MODES } from '@chaosforge/engine';
import { checkReplay, simulate, unpackReplay, type Replay } from '@chaosforge/replay';
import { request } from '@/api/request';
import type { MessageKey } from '@/i18n/keys';
import { loadRun } from '@/theatre/sources';
import type { ChallengeOrder } from '../launch';
import { IN_LINK, type ChallengeParams } from './challenge-params';

export type ChallengeFault = MessageKey<'coach.fault'>;

type Found = Pick<ChallengeOrder, 'replay' | 'name'> | ChallengeFault;

function fromLink(fragment: string): Found {
  const read = unpackReplay(fragment.replace(/^#/, ''));
  if (read.ok) return { replay: read.replay };
  return read.code === 'NEWER_FORMAT' ? 'newer' : 'damaged';
}

async function fromServer(id: string): Promise<Found> {
  try {
    const { run } = await request(FindRun, { id });
    if (!run?.replayUrl) return 'noReplay';
    const loaded = await loadRun(id);
    if (loaded.ok) {
      const { replay } = loaded.runTimeline;
      return replay ? { replay, name: run.player.name } : 'noReplay';
    }
    if (loaded.code === 'NEWER_FORMAT' || loaded.code === 'UNKNOWN_RULESET') return 'newer';
    return loaded.code === 'NO_REPLAY' ? 'noReplay' : 'network';
  } catch (cause) {
    return ApiError.from(cause).code === 'BAD_USER_INPUT' ? 'noReplay' : 'network';
  }
}

/** Where in the log the fight of a floor stands, or else the last fight that was lost. */
function fightIndexOf(replay: Replay, floor?: number): number | undefined {
  const played = simulate(replay, replay.actions);
  const outcomes = played.ok ? played.state.outcomes : [];
  const fights = replay.actions.flatMap(({ type }, index) => (type === 'fight' ? index : []));
  return fights[floor === undefined ? outcomes.findLastIndex(({ won }) => !won) : floor - 1];
}

/** Finds the run that an address names, and checks it as a file from a stranger. */
export async function loadChallenge(
  { goal, source, floor }: ChallengeParams,
  fragment: string,
): Promise<ChallengeOrder | ChallengeFault> {
  let found: Found;
  if (typeof source !== 'string') found = { replay: source };
  else found = source === IN_LINK ? fromLink(fragment) : await fromServer(source);
  if (typeof found === 'string') return found;
  const { valid, code } = checkReplay(found.replay);
  if (!valid) return code === 'UNKNOWN_RULESET' ? 'newer' : 'invalid';
  const { mode, ruleset } = found.replay.ticket;
  if (MODES[mode].spansChapters && !rulesetOf(ruleset)?.practiceKeepsDepth) return 'olderDepths';
  const from = goal === 'beat' ? 0 : fightIndexOf(found.replay, floor);
  return from === undefined ? 'noFight' : { ...found, goal, from };
}
