import { entryAt } from '@chaosforge/engine';
import { ENAMELS, INK } from '../art/palette';
import { conditionAt, isSquad } from '../battle/film';
import type { Condition, Fighter } from '../battle/film';
import type { Box } from './brush';
import { arrivalOf } from './fighters';
import { through } from './motion';
import type { Shot } from './shot';

/** Lost HP stays on the bar, pale, for this long. */
const TRAIL_TICKS = 9;
const LOW_HP = 0.3;
const BAR = { squad: '#3fae6b', low: '#d9822b', monsters: '#d5404a', trail: '#fff1d0' };
const NAME = { plain: '#f3eee2', notable: ENAMELS.brass.light, fallen: '#a59dbd' };

function paintBar(shot: Shot, fighter: Fighter, now: Condition, bar: Box, alpha: number): void {
  const { brush, time } = shot;
  const part = (hp: number): number => (bar.width * hp) / fighter.hpMax;
  const rimmed = (by: number): Box => ({
    x: bar.x - by,
    y: bar.y - by,
    width: bar.width + 2 * by,
    height: bar.height + 2 * by,
  });
  const low = now.hp < fighter.hpMax * LOW_HP;
  const colour = isSquad(fighter) ? (low ? BAR.low : BAR.squad) : BAR.monsters;
  brush.fill(rimmed(2), ENAMELS.brass.deep, alpha);
  brush.fill(rimmed(1), INK, alpha);
  const trail = conditionAt(fighter, time - TRAIL_TICKS).hp;
  if (trail > now.hp) brush.fill({ ...bar, width: part(trail) }, BAR.trail, alpha * 0.8);
  brush.fill({ ...bar, width: part(now.hp) }, colour, alpha);
  brush.fill({ ...bar, width: part(now.hp), height: bar.height * 0.4 }, '#ffffff', alpha * 0.2);
  brush.fill({ ...bar, width: part(now.barrier), height: 3 }, ENAMELS.ochl.main, alpha);
}

function statusesOf({ statuses, jams, echo }: Condition, time: number): string[] {
  const ends = { ...statuses, jam: Math.max(0, ...Object.values(jams)), echo: echo?.until ?? 0 };
  return Object.entries(ends).flatMap(([status, end]) => (Math.max(time, 0) < end ? [status] : []));
}

/** The name, HP bar, element and statuses. They stay at the fighter's post while it moves. */
export function paintNameplate(shot: Shot, fighter: Fighter): void {
  const { brush, captions, time } = shot;
  const now = conditionAt(fighter, time);
  const fallen = now.fellAt !== null;
  const gone = fighter.kind !== 'member' && fallen ? through(time, now.fellAt, 10) : 0;
  const alpha = arrivalOf(shot, fighter) ** 4 * (1 - gone);
  if (alpha <= 0) return;

  const { x, y, size, room } = entryAt(shot.posts, fighter.unit);
  const roomy = size >= 64;
  const width = Math.min(room - 8, Math.max(size * 1.05, 56));
  const bar = { x: x - width / 2, y: y + size / 2 + 2, width, height: roomy ? 11 : 9 };
  const middle = bar.y + bar.height / 2;
  paintBar(shot, fighter, now, bar, alpha);
  const hp = captions.number(now.hp);
  brush.write(hp, { x, y: middle, size: roomy ? 11 : 9, colour: NAME.plain, alpha });

  const notable = fighter.tier === 'elite' || fighter.tier === 'boss';
  brush.write(captions.fighter(fighter.unit), {
    x,
    y: bar.y + bar.height + 10,
    size: roomy ? 13 : 10,
    colour: fallen ? NAME.fallen : NAME[notable ? 'notable' : 'plain'],
    widthMax: room - 2,
    alpha,
  });

  const icon = Math.min(Math.max(size * 0.27, 14), 26);
  if (fighter.element) {
    brush.stamp(`element/${fighter.element}`, {
      x: bar.x + 1,
      y: middle - 1,
      size: icon * 0.85,
      alpha,
    });
  }
  if (notable) {
    const crest = { x: bar.x + width - 1, y: middle - 1, size: icon, alpha };
    brush.stamp(`effect/${fighter.tier}`, crest);
  }
  if (fallen) return;
  const statuses = statusesOf(now, time);
  const pitch = Math.min(icon, width / statuses.length);
  for (const [index, status] of statuses.entries()) {
    const along = (index - (statuses.length - 1) / 2) * pitch;
    brush.stamp(`status/${status}`, { x: x + along, y: bar.y - icon / 2 - 2, size: icon, alpha });
  }
}
