import type { PublicRace, PublicRacer } from '@chaosforge/domain/races';
import { found } from '@chaosforge/domain/refusals';
import type { RunSummary } from '@chaosforge/domain/runs';
import { findPlayer, PlayerView } from '../players/player.types.js';
import type { Loaders } from '../request-context/loaders.js';

/** What is shown for a racer who has no account. No look-up, board or count knows of it. */
function standIn(id: string, name: string, bot: boolean, createdAt: Date): PlayerView {
  const nothingEarned = { meritXp: 0, sigils: 0, seals: [], looks: {} };
  const account = { passwordHash: null, bannedAt: null, watchable: true, createdAt };
  return new PlayerView({ id, name, bot, ...nothingEarned, ...account });
}

/** Null for a deleted account. */
export function playerOfRacer(
  load: Loaders,
  { playerId, policy, seat }: PublicRacer,
  { createdAt }: PublicRace,
): PlayerView | Promise<PlayerView | null> {
  if (policy === null) return findPlayer(load, playerId);
  return standIn(playerId, `House bot ${seat}`, true, createdAt);
}

export async function playerOfRaceRun(
  load: Loaders,
  run: RunSummary,
  raceId: string,
): Promise<PlayerView> {
  const player = await findPlayer(load, run.playerId);
  if (player) return player;
  const race = found(await load.race(raceId), 'race');
  const racer = found(
    race.racers.find(({ id }) => id === run.id),
    'racer',
  );
  const shown = await playerOfRacer(load, racer, race);
  return shown ?? standIn(run.id, '[deleted]', false, run.startedAt);
}
