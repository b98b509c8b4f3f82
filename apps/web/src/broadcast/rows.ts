import { scoreOf, type FoughtFloor, type Score, type Standing } from './floors';

/** A line of the standings, with no more in it than the spectator has seen. */
export interface Row extends Standing {
  readonly fighting?: boolean;
  /** How their battle on this floor ended, once it has. */
  readonly finish?: Score;
  /** This floor's points, once they are certain. */
  readonly gained?: number;
  /** The places that they have won on this floor, once all its battles are over. */
  readonly climbed?: number;
}

function finalRows(floor: FoughtFloor): Row[] {
  return floor.after.map((standing) => {
    const finish = scoreOf(floor, standing.id);
    const was = floor.before.find(({ id }) => id === standing.id)?.place ?? standing.place;
    const climbed = (was ?? 0) - (standing.place ?? 0);
    return { ...standing, finish, gained: finish?.points, climbed };
  });
}

function compareRows(one: Row, other: Row): number {
  const byOldPlace = (one.place ?? 0) - (other.place ?? 0);
  if (one.left && other.left) return byOldPlace;
  return Number(one.left) - Number(other.left) || other.points - one.points || byOldPlace;
}

/**
 * The standings at a tick of a floor's battles. A winner has beaten all who still fight, and scores
 * at once. A loser's points would tell how the others end, so they come with the last battle.
 */
export function rowsAt(floor: FoughtFloor, tick: number): Row[] {
  if (tick >= floor.lastTick) return finalRows(floor);
  const rows = floor.before.map((standing): Row => {
    const score = scoreOf(floor, standing.id);
    if (!score) return { ...standing, left: true };
    if (tick < score.ticks) return { ...standing, fighting: true };
    const gained = score.won ? score.points : undefined;
    return { ...standing, finish: score, gained, points: standing.points + (gained ?? 0) };
  });
  return rows.toSorted(compareRows).map((row) => {
    if (row.place === null && row.gained === undefined) return row;
    return { ...row, place: 1 + rows.filter((other) => compareRows(other, row) < 0).length };
  });
}
