import { entryAt } from '@chaosforge/engine';
import { ENAMELS, INK } from '../art/palette';
import { fighterStateAt, isSquad } from '../battle/battle-timeline';
import type { FighterState, Fighter } from '../battle/battle-timeline';
import type { Box } from './draw-target';
import { arrivalOf } from './fighters';
import { progressAt } from './motion';
import type { StageFrame } from './stage-frame';

/** Lost HP stays on the bar, pale, for this long. */
const TRAIL_TICKS = 9;
const LOW_HP = 0.3;
const BAR = { squad: '#3fae6b', low: '#d9822b', monsters: '#d5404a', trail: '#fff1d0' };
const NAME = { plain: '#f3eee2', notable: ENAMELS.brass.light, fallen: '#a59dbd' };

function colourOf(fighter: Fighter, { hp }: FighterState): string {
  if (!isSquad(fighter)) return BAR.monsters;
  return hp < fighter.hpMax * LOW_HP ? BAR.low : BAR.squad;
}

function paintBar(
  frame: StageFrame,
  fighter: Fighter,
  now: FighterState,
  bar: Box,
  alpha: number,
): void {
  const { canvas, time } = frame;
  const widthOf = (hp: number): number => (bar.width * hp) / fighter.hpMax;
  const rimmed = (by: number): Box => ({
    x: bar.x - by,
    y: bar.y - by,
    width: bar.width + 2 * by,
    height: bar.height + 2 * by,
  });
  const colour = colourOf(fighter, now);
  canvas.fill(rimmed(2), ENAMELS.brass.deep, alpha);
  canvas.fill(rimmed(1), INK, alpha);
  const trail = fighterStateAt(fighter, time - TRAIL_TICKS).hp;
  if (trail > now.hp) canvas.fill({ ...bar, width: widthOf(trail) }, BAR.trail, alpha * 0.8);
  canvas.fill({ ...bar, width: widthOf(now.hp) }, colour, alpha);
  canvas.fill({ ...bar, width: widthOf(now.hp), height: bar.height * 0.4 }, '#ffffff', alpha * 0.2);
  canvas.fill({ ...bar, width: widthOf(now.barrier), height: 3 }, ENAMELS.ochl.main, alpha);
}

function statusesOf({ statuses, jams, echo }: FighterState, time: number): string[] {
  const ends = { ...statuses, jam: Math.max(0, ...Object.values(jams)), echo: echo?.until ?? 0 };
  return Object.entries(ends).flatMap(([status, end]) => (Math.max(time, 0) < end ? [status] : []));
}

/** The name, HP bar, element and statuses. They stay at the fighter's slot while it moves. */
export function paintNameplate(frame: StageFrame, fighter: Fighter): void {
  const { canvas, captions, time } = frame;
  const now = fighterStateAt(fighter, time);
  const fallen = now.fellAt !== null;
  const gone = fighter.kind !== 'member' && fallen ? progressAt(time, now.fellAt, 10) : 0;
  const alpha = arrivalOf(frame, fighter) ** 4 * (1 - gone);
  if (alpha <= 0) return;

  const { x, y, size, room } = entryAt(frame.slots, fighter.unit);
  const roomy = size >= 64;
  const width = Math.min(room - 8, Math.max(size * 1.05, 56));
  const bar = { x: x - width / 2, y: y + size / 2 + 2, width, height: roomy ? 11 : 9 };
  const middle = bar.y + bar.height / 2;
  paintBar(frame, fighter, now, bar, alpha);
  const hp = captions.number(now.hp);
  canvas.drawText(hp, { x, y: middle, size: roomy ? 11 : 9, colour: NAME.plain, alpha });

  const notable = fighter.tier === 'elite' || fighter.tier === 'boss';
  canvas.drawText(captions.fighter(fighter.unit), {
    x,
    y: bar.y + bar.height + 10,
    size: roomy ? 13 : 10,
    colour: fallen ? NAME.fallen : NAME[notable ? 'notable' : 'plain'],
    widthMax: room - 2,
    alpha,
  });

  const icon = Math.min(Math.max(size * 0.27, 14), 26);
  if (fighter.element) {
    canvas.drawSprite(`element/${fighter.element}`, {
      x: bar.x + 1,
      y: middle - 1,
      size: icon * 0.85,
      alpha,
    });
  }
  if (notable) {
    const crest = { x: bar.x + width - 1, y: middle - 1, size: icon, alpha };
    canvas.drawSprite(`effect/${fighter.tier}`, crest);
  }
  if (fallen) return;
  const statuses = statusesOf(now, time);
  const pitch = Math.min(icon, width / statuses.length);
  for (const [index, status] of statuses.entries()) {
    const along = (index - (statuses.length - 1) / 2) * pitch;
    canvas.drawSprite(`status/${status}`, {
      x: x + along,
      y: bar.y - icon / 2 - 2,
      size: icon,
      alpha,
    });
  }
}

/** All that a small stage tells of a fighter: a thin bar, once it has been hurt. */
export function paintThinBar({ canvas, slots, time }: StageFrame, fighter: Fighter): void {
  const now = fighterStateAt(fighter, time);
  if (now.fellAt !== null || now.hp >= fighter.hpMax) return;
  const { x, y, size } = entryAt(slots, fighter.unit);
  const bar = { x: x - size * 0.45, y: y + size / 2 + 1, width: size * 0.9, height: 4 };
  canvas.fill(bar, INK);
  canvas.fill({ ...bar, width: (bar.width * now.hp) / fighter.hpMax }, colourOf(fighter, now));
}
