import { Races, ReadRacers } from '@chaosforge/client/command';
import { CancelRace, DisqualifyRacer, RestoreRacer } from '@chaosforge/client/staff';
import { foldCode, roomCodeOf } from '@chaosforge/replay';
import { Failure } from '../exit.js';
import { adminCommand, minuteOf } from './admin-client.js';
import { newest } from './records.js';

export const list = adminCommand<{ open?: true; limit: number }>(async (admin, { open, limit }) => {
  const races = await newest(
    admin,
    { limit },
    async ({ first, before }) => (await admin.api.request(Races, { open, first, before })).races,
  );
  admin.list(races, ({ id, kind, status, code, chapter, floor, racerCount, startedAt }) => ({
    ...{ id, kind, status, code: code ?? '', chapter, floor },
    racers: racerCount,
    started: minuteOf(startedAt),
  }));
});

export const show = adminCommand(async (admin, _, [typed = '']) => {
  const code = roomCodeOf(typed);
  const { race } = await admin.api.request(
    ReadRacers,
    code ? { code } : { id: foldCode(typed, 'id') },
  );
  if (!race) throw new Failure(`No race has the id or the code ${typed}.`);
  admin.terminal.note(`Race ${race.id} is ${race.status}.`);
  admin.list(race.racers, ({ id, player, fate, place, points, ratingChange }) => ({
    ...{ racer: id, player: player?.name ?? '(deleted)', fate, place: place ?? '', points },
    rating: ratingChange?.change ?? '',
  }));
});

export const cancel = adminCommand((admin, options, [id = '']) =>
  admin.changeById(CancelRace, id, options, 'The race is cancelled.'),
);

export const disqualify = adminCommand((admin, options, [id = '']) =>
  admin.changeById(DisqualifyRacer, id, options, 'The racer is disqualified.'),
);

export const restore = adminCommand((admin, options, [id = '']) =>
  admin.changeById(RestoreRacer, id, options, 'The racer is restored.'),
);
