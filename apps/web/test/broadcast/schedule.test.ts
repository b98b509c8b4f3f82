import {
  endOf,
  jumpFrom,
  liveTimeOf,
  partAt,
  plannedFloorsOf,
  startOf,
} from '@/broadcast/schedule';
import { positionOf, steppedFrom, timeAt } from '@/broadcast/seeking';
import { floorsOf, win } from './a-race';

const floors = plannedFloorsOf(floorsOf({ ann: [win(90), win(900)], bob: [win(99), win(80)] }), 16);
const [first, second] = floors.map(({ plan }) => plan);
const live = { floors, live: true, finished: false };
const replay = { floors, live: false, finished: true };

describe('a broadcast’s time', () => {
  it('repeats the last floor’s recap for as long as racers shop', () => {
    expect(jumpFrom(live, startOf(2) + second.end - 1)).toBeNull();
    expect(jumpFrom(live, startOf(2) + second.end)).toBe(startOf(2) + second.orderAt);
  });

  it('leaves a recap for new battles at once, but never a battle or its order', () => {
    expect(jumpFrom(live, 0)).toBe(startOf(1));
    expect(jumpFrom(live, startOf(1) + first.recapAt - 1)).toBeNull();
    expect(jumpFrom(live, startOf(1) + first.recapAt)).toBe(startOf(2));
  });

  it('takes a replay through the line-up, each floor and the podium', () => {
    const parts = new Set();
    for (let time = 0; time < endOf(replay); time = jumpFrom(replay, time) ?? time + 1) {
      parts.add(partAt(time));
    }
    expect([...parts]).toEqual([0, 1, 2, 3]);
    expect(jumpFrom(replay, startOf(1) + first.recapAt)).toBeNull();
    expect(endOf(live)).toBe(Infinity);
  });

  it('opens a live race where it stands, and one that has just ended at its last battles', () => {
    expect(liveTimeOf(live, 2_000)).toBe(startOf(2) + 40);
    expect(liveTimeOf(live)).toBe(startOf(2) + second.orderAt);
    expect(liveTimeOf({ ...live, finished: true })).toBe(startOf(2));
    expect(liveTimeOf({ ...live, floors: [] })).toBe(0);
  });

  it('gives each part the same length on the timeline', () => {
    expect([0, 1, 2, 3, 4].map((position) => timeAt(replay, position))).toEqual([
      ...[0, 1, 2, 3].map(startOf),
      endOf(replay),
    ]);
    expect(positionOf(replay, timeAt(replay, 2.25))).toBeCloseTo(2.25);
  });

  it('steps back into the end of the floor before', () => {
    expect(steppedFrom(replay, startOf(2) + 30, -100)).toBe(startOf(1) + first.replayEnd - 70);
  });
});
