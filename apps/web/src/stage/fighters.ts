import { entryAt } from '@chaosforge/engine';
import { memberFrame, setOf } from '../art/looks';
import { ELEMENT_COLOURS, ENAMELS, INK } from '../art/palette';
import { KINDS, fighterStateAt } from '../battle/battle-timeline';
import { OPENING_TICKS } from '../battle/opening';
import type { FighterState, Fighter } from '../battle/battle-timeline';
import type { SpriteOptions } from './draw-target';
import type { Slot } from './formation';
import { TURN, easeOut, riseAndFall, progressAt } from './motion';
import { echoSlot, slotAt, styleInFlight, lungeOf, type StageFrame } from './stage-frame';

const ENTRANCE_TICKS = 10;
const FALL_TICKS = 10;
const FLINCH_TICKS = 5;
/** A blow that takes this share of full HP gives the full flinch, so that small hits do not flicker. */
const FULL_FLINCH_HP = 0.12;
const ECHO_ALPHA = 0.5;
const FALLEN_TINT = '#5d5870';

/** How much of a fighter has arrived, from 0 to 1. Chimeras arrive after their sages. */
export function arrivalOf({ time }: StageFrame, { kind, enteredAt }: Fighter): number {
  return easeOut(
    progressAt(time, kind === 'chimera' ? -OPENING_TICKS / 2 : enteredAt, ENTRANCE_TICKS),
  );
}

/** How hard a fighter, or its Echo, is striking and being struck just now. */
function motionOf(
  frame: StageFrame,
  { unit, hpMax }: Fighter,
): { lunge: number; echoLunge: number; flinch: number } {
  const motion = { lunge: 0, echoLunge: 0, flinch: 0 };
  for (const { at, event } of frame.reducedMotion ? [] : frame.timedEvents) {
    if (event.type !== 'hit') continue;
    const style = styleInFlight(event);
    if (style && event.source === unit) {
      const who = event.cause === 'echo' ? 'echoLunge' : 'lunge';
      motion[who] = Math.max(motion[who], lungeOf(frame.time, at, style));
    }
    if (style && event.target === unit && event.damage > 0 && at <= frame.time) {
      const force = Math.min(1, event.damage / (hpMax * FULL_FLINCH_HP));
      motion.flinch = Math.max(
        motion.flinch,
        force * (1 - progressAt(frame.time, at, FLINCH_TICKS)),
      );
    }
  }
  return motion;
}

function paintPortrait(
  { canvas, looks }: StageFrame,
  { kind, id }: Fighter,
  sprite: SpriteOptions,
): void {
  if (kind === 'member') {
    canvas.drawSprite('effect/medallion', sprite);
    // A skin's picture has a garland round the face, which lies on the medallion's rim.
    const share = setOf(looks?.member) ? 0.92 : 0.7;
    canvas.drawSprite(memberFrame(looks, id), { ...sprite, size: sprite.size * share });
  } else {
    canvas.drawSprite(`${KINDS[kind]}/${id}`, sprite);
  }
}

function paintEcho(
  frame: StageFrame,
  fighter: Fighter,
  { echo }: FighterState,
  lunge: number,
): void {
  if (!echo) return;
  // It stays for the shots that were fired just before its time ran out.
  const presence = progressAt(frame.time, echo.from, 6) - progressAt(frame.time, echo.until + 4, 6);
  if (presence <= 0) return;
  const { x, y, size, facing } = echoSlot(entryAt(frame.slots, fighter.unit));
  const sprite = { x: x + facing * lunge * size * 0.14, y, size, alpha: ECHO_ALPHA * presence };
  frame.canvas.drawSprite('effect/glow', { ...sprite, size: size * 1.7, tint: ENAMELS.void.main });
  paintPortrait(frame, fighter, sprite);
}

function paintAura(
  frame: StageFrame,
  fighter: Fighter,
  slot: Slot,
  now: FighterState,
  alpha: number,
): void {
  if (fighter.tier !== 'boss' && fighter.tier !== 'elite') return;
  const raging = now.phaseTwoAt !== null;
  const throb = frame.reducedMotion ? 0 : Math.sin(frame.time / (raging ? 2.5 : 7)) * 0.07;
  const { deep } =
    fighter.tier === 'elite' ? ENAMELS.brass : ELEMENT_COLOURS[fighter.element ?? 'none'];
  const tint = raging ? '#ff2f45' : deep;
  const { x, y, size } = slot;
  frame.canvas.drawSprite('effect/glow', {
    x,
    y,
    size: size * (1.8 + throb),
    tint,
    alpha: alpha * 0.8,
  });
  if (!raging) return;
  const radians = frame.reducedMotion ? 0 : frame.time / 30;
  frame.canvas.drawSprite('effect/rays', {
    x,
    y,
    size: size * 1.5,
    radians,
    tint,
    alpha: alpha * 0.8,
  });
}

function paintShields({ canvas, time }: StageFrame, { x, y, size }: Slot, now: FighterState): void {
  if (time < (now.statuses.invulnerable ?? -Infinity)) {
    canvas.drawSprite('effect/bubble', { x, y, size: size * 1.3, tint: ENAMELS.brass.light });
  } else if (now.barrier > 0) {
    canvas.drawSprite('effect/bubble', {
      x,
      y,
      size: size * 1.2,
      tint: ENAMELS.ochl.main,
      alpha: 0.6,
    });
  }
}

export function paintFighter(frame: StageFrame, fighter: Fighter): void {
  const { canvas, time, reducedMotion } = frame;
  const now = fighterStateAt(fighter, time);
  const arrival = arrivalOf(frame, fighter);
  const fall = now.fellAt === null ? 0 : progressAt(time, now.fellAt, FALL_TICKS);
  // Fallen members stay, dimmed. Creatures dissolve.
  const alpha = arrival * (1 - fall * (fighter.kind === 'member' ? 0.35 : 1));
  if (alpha <= 0) return;

  const slot = slotAt(frame, fighter.unit);
  const { facing } = slot;
  const { lunge, echoLunge, flinch } = motionOf(frame, fighter);
  const summoned = fighter.summoner !== null;
  const rage = now.phaseTwoAt === null ? 0 : easeOut(progressAt(time, now.phaseTwoAt, 8));
  const size = slot.size * (reducedMotion ? 1 : (summoned ? arrival : 1) * (1 + rage * 0.08));
  const march = summoned ? 0 : (1 - arrival) * 1.5;
  const sway = reducedMotion ? 0 : lunge * 0.2 - flinch * 0.09 - march;
  const breath = reducedMotion || fall > 0 ? 0 : Math.sin(time / 7 + fighter.unit * 1.9) * 0.022;
  const sprite = {
    x: slot.x + facing * sway * size,
    y: slot.y + breath * size,
    size,
    radians: reducedMotion ? 0 : facing * (lunge * 0.14 - easeOut(fall) * 0.4),
    alpha,
  };

  const ground = {
    x: sprite.x,
    y: slot.y + slot.size * 0.47,
    size: size * 1.35,
    height: size * 0.4,
  };
  if (!frame.small) canvas.drawSprite('effect/glow', { ...ground, tint: INK, alpha });
  if (summoned && arrival < 1) {
    const tint = ELEMENT_COLOURS[fighter.element ?? 'none'].main;
    const radians = reducedMotion ? 0 : arrival * TURN * 0.3;
    canvas.drawSprite('effect/rune', {
      ...slot,
      size: slot.size * 1.5,
      radians,
      tint,
      alpha: riseAndFall(arrival),
    });
  }
  if (fall === 0) paintEcho(frame, fighter, now, echoLunge);
  paintAura(frame, fighter, slot, now, alpha);
  paintPortrait(frame, fighter, fall > 0 ? { ...sprite, tint: FALLEN_TINT } : sprite);
  if (flinch > 0) paintPortrait(frame, fighter, { ...sprite, glow: true, alpha: flinch * 0.55 });
  if (fall === 0) paintShields(frame, { ...slot, x: sprite.x }, now);
}
