import { entryAt } from '@chaosforge/engine';
import { memberFrame, setOf } from '../art/looks';
import { ELEMENT_COLOURS, ENAMELS, INK } from '../art/palette';
import { KINDS, OPENING_TICKS, conditionAt } from '../battle/film';
import type { Condition, Fighter } from '../battle/film';
import type { Stamp } from './brush';
import type { Post } from './formation';
import { TURN, easeOut, swell, through } from './motion';
import { echoPost, postAt, styleInFlight, throwOf } from './shot';
import type { Shot } from './shot';

const ENTRANCE_TICKS = 10;
const FALL_TICKS = 10;
const FLINCH_TICKS = 5;
/** A blow that takes this share of full HP gives the full flinch, so that pinpricks do not strobe. */
const FULL_FLINCH_HP = 0.12;
const ECHO_ALPHA = 0.5;
const FALLEN_TINT = '#5d5870';

/** How much of a fighter has arrived, from 0 to 1. Chimeras come once their sages stand. */
export function arrivalOf({ time }: Shot, { kind, enteredAt }: Fighter): number {
  return easeOut(
    through(time, kind === 'chimera' ? -OPENING_TICKS / 2 : enteredAt, ENTRANCE_TICKS),
  );
}

/** How hard a fighter, or its Echo, is striking and being struck just now. */
function stirOf(
  shot: Shot,
  { unit, hpMax }: Fighter,
): { lunge: number; echoLunge: number; flinch: number } {
  const stir = { lunge: 0, echoLunge: 0, flinch: 0 };
  for (const { at, event } of shot.calm ? [] : shot.beats) {
    if (event.type !== 'hit') continue;
    const style = styleInFlight(event);
    if (style && event.source === unit) {
      const who = event.cause === 'echo' ? 'echoLunge' : 'lunge';
      stir[who] = Math.max(stir[who], throwOf(shot.time, at, style));
    }
    if (style && event.target === unit && event.damage > 0 && at <= shot.time) {
      const force = Math.min(1, event.damage / (hpMax * FULL_FLINCH_HP));
      stir.flinch = Math.max(stir.flinch, force * (1 - through(shot.time, at, FLINCH_TICKS)));
    }
  }
  return stir;
}

function paintFigure({ brush, looks }: Shot, { kind, id }: Fighter, stamp: Stamp): void {
  if (kind === 'member') {
    brush.stamp('effect/medallion', stamp);
    // A skin's picture has a garland round the face, which lies on the medallion's rim.
    const share = setOf(looks?.member) ? 0.92 : 0.7;
    brush.stamp(memberFrame(looks, id), { ...stamp, size: stamp.size * share });
  } else {
    brush.stamp(`${KINDS[kind]}/${id}`, stamp);
  }
}

function paintEcho(shot: Shot, fighter: Fighter, { echo }: Condition, lunge: number): void {
  if (!echo) return;
  // It stays for the shots that were fired just before its time ran out.
  const presence = through(shot.time, echo.from, 6) - through(shot.time, echo.until + 4, 6);
  if (presence <= 0) return;
  const { x, y, size, facing } = echoPost(entryAt(shot.posts, fighter.unit));
  const stamp = { x: x + facing * lunge * size * 0.14, y, size, alpha: ECHO_ALPHA * presence };
  shot.brush.stamp('effect/glow', { ...stamp, size: size * 1.7, tint: ENAMELS.void.main });
  paintFigure(shot, fighter, stamp);
}

function paintAura(shot: Shot, fighter: Fighter, post: Post, now: Condition, alpha: number): void {
  if (fighter.tier !== 'boss' && fighter.tier !== 'elite') return;
  const raging = now.phaseTwoAt !== null;
  const throb = shot.calm ? 0 : Math.sin(shot.time / (raging ? 2.5 : 7)) * 0.07;
  const { deep } =
    fighter.tier === 'elite' ? ENAMELS.brass : ELEMENT_COLOURS[fighter.element ?? 'none'];
  const tint = raging ? '#ff2f45' : deep;
  const { x, y, size } = post;
  shot.brush.stamp('effect/glow', { x, y, size: size * (1.8 + throb), tint, alpha: alpha * 0.8 });
  if (!raging) return;
  const radians = shot.calm ? 0 : shot.time / 30;
  shot.brush.stamp('effect/rays', { x, y, size: size * 1.5, radians, tint, alpha: alpha * 0.8 });
}

function paintShields({ brush, time }: Shot, { x, y, size }: Post, now: Condition): void {
  if (time < (now.statuses.invulnerable ?? -Infinity)) {
    brush.stamp('effect/bubble', { x, y, size: size * 1.3, tint: ENAMELS.brass.light });
  } else if (now.barrier > 0) {
    brush.stamp('effect/bubble', { x, y, size: size * 1.2, tint: ENAMELS.ochl.main, alpha: 0.6 });
  }
}

export function paintFighter(shot: Shot, fighter: Fighter): void {
  const { brush, time, calm } = shot;
  const now = conditionAt(fighter, time);
  const arrival = arrivalOf(shot, fighter);
  const fall = now.fellAt === null ? 0 : through(time, now.fellAt, FALL_TICKS);
  // Fallen members stay, dimmed. Creatures dissolve.
  const alpha = arrival * (1 - fall * (fighter.kind === 'member' ? 0.35 : 1));
  if (alpha <= 0) return;

  const post = postAt(shot, fighter.unit);
  const { facing } = post;
  const { lunge, echoLunge, flinch } = stirOf(shot, fighter);
  const summoned = fighter.summoner !== null;
  const rage = now.phaseTwoAt === null ? 0 : easeOut(through(time, now.phaseTwoAt, 8));
  const size = post.size * (calm ? 1 : (summoned ? arrival : 1) * (1 + rage * 0.08));
  const march = summoned ? 0 : (1 - arrival) * 1.5;
  const sway = calm ? 0 : lunge * 0.2 - flinch * 0.09 - march;
  const breath = calm || fall > 0 ? 0 : Math.sin(time / 7 + fighter.unit * 1.9) * 0.022;
  const stamp = {
    x: post.x + facing * sway * size,
    y: post.y + breath * size,
    size,
    radians: calm ? 0 : facing * (lunge * 0.14 - easeOut(fall) * 0.4),
    alpha,
  };

  const ground = {
    x: stamp.x,
    y: post.y + post.size * 0.47,
    size: size * 1.35,
    height: size * 0.4,
  };
  brush.stamp('effect/glow', { ...ground, tint: INK, alpha });
  if (summoned && arrival < 1) {
    const tint = ELEMENT_COLOURS[fighter.element ?? 'none'].main;
    const radians = calm ? 0 : arrival * TURN * 0.3;
    brush.stamp('effect/rune', {
      ...post,
      size: post.size * 1.5,
      radians,
      tint,
      alpha: swell(arrival),
    });
  }
  if (fall === 0) paintEcho(shot, fighter, now, echoLunge);
  paintAura(shot, fighter, post, now, alpha);
  paintFigure(shot, fighter, fall > 0 ? { ...stamp, tint: FALLEN_TINT } : stamp);
  if (flinch > 0) paintFigure(shot, fighter, { ...stamp, glow: true, alpha: flinch * 0.55 });
  if (fall === 0) paintShields(shot, { ...post, x: stamp.x }, now);
}
