import { entryAt } from '@chaosforge/engine';
import { ELEMENT_COLOURS, ENAMELS, INK } from '../art/palette';
import { eventsBetween, type Fighter } from '../battle/battle-timeline';
import { paintAftermath, paintSpills } from './aftermath';
import { paintAttacks } from './attacks';
import type { DrawTarget } from './draw-target';
import { paintCallouts } from './callouts';
import { paintFighter } from './fighters';
import { paintCosmeticBursts } from './cosmetic-bursts';
import { formationOf, type Area } from './formation';
import { easeOut, fadeLate, noise, riseAndFall, progressAt } from './motion';
import { paintNameplate, paintThinBar } from './nameplates';
import { LEAD_TICKS_MAX, LINGER_TICKS_MAX, type StageSetup, type StageFrame } from './stage-frame';

const PARTICLES = 16;
/** Which way each element's particles drift, in stage widths and heights over a lifetime. */
const DRIFTS = {
  fire: { x: 0.04, y: -0.6 },
  wind: { x: 0.7, y: 0.06 },
  earth: { x: 0.08, y: 0.14 },
  water: { x: -0.03, y: 0.5 },
  void: { x: -0.1, y: -0.2 },
};

function paintAmbience({ canvas, area, time, element }: StageFrame): void {
  const drift = DRIFTS[element];
  for (let particle = 0; particle < PARTICLES; particle++) {
    const lives = time / (90 + particle * 7) + noise(particle);
    const life = Math.floor(lives);
    const progress = lives - life;
    canvas.drawSprite('effect/orb', {
      x: area.width * (noise(particle + life * 31) + drift.x * (progress - 0.5)),
      y: area.height * (noise(particle * 3 + life * 17) + drift.y * (progress - 0.5)),
      size: 3 + noise(particle * 7) * 4,
      tint: ELEMENT_COLOURS[element].light,
      alpha: riseAndFall(progress) * 0.55,
    });
  }
}

/** A line of large letters across the stage, for what changes the whole battle. */
function paintBanner(
  { canvas, area, time, reducedMotion }: StageFrame,
  text: string,
  at: number,
): void {
  const progress = progressAt(time, at, LINGER_TICKS_MAX);
  if (time < at || progress === 1) return;
  const size = Math.round(Math.min(area.width / 16, 34));
  const alpha = Math.min(progressAt(time, at - 1, 4), fadeLate(progress, 0.2));
  const spot = { x: area.width / 2, y: Math.max(area.height * 0.2, 66), alpha };
  canvas.drawSprite('effect/glow', { ...spot, size: area.width, height: size * 3, tint: INK });
  const scale = reducedMotion ? 1 : 1.4 - easeOut(progressAt(time, at, 6)) * 0.4;
  canvas.drawText(text, { ...spot, size, scale, colour: ENAMELS.rose.main, display: true });
}

function paintBanners(frame: StageFrame): void {
  const { canvas, captions, timeline, overtimeTick, time } = frame;
  for (const { at, event } of frame.timedEvents) {
    if (event.type !== 'phaseTwo' || at > time) continue;
    const slot = entryAt(frame.slots, event.unit);
    const wave = progressAt(time, at, 14);
    const size = slot.size * (frame.reducedMotion ? 1.4 : 1 + easeOut(wave) * 1.3);
    canvas.drawSprite('effect/ring', { ...slot, size, tint: ENAMELS.rose.deep, alpha: 1 - wave });
    paintBanner(frame, captions.word('phaseTwo'), at);
  }
  if (timeline.decidedAt >= overtimeTick)
    paintBanner(frame, captions.word('overtime'), overtimeTick);
}

function paintInFull(frame: StageFrame, farToNear: readonly Fighter[]): void {
  if (!frame.reducedMotion) paintAmbience(frame);
  paintSpills(frame);
  for (const fighter of farToNear) paintFighter(frame, fighter);
  paintCosmeticBursts(frame);
  for (const fighter of farToNear) paintNameplate(frame, fighter);
  paintAttacks(frame);
  paintCallouts(frame);
  paintAftermath(frame);
  paintBanners(frame);
}

/** No text, which could not be read at this size. */
function paintSmall(frame: StageFrame, farToNear: readonly Fighter[]): void {
  for (const fighter of farToNear) paintFighter(frame, fighter);
  for (const fighter of farToNear) paintThinBar(frame, fighter);
  paintAttacks(frame);
}

const SMALL_MARGINS = { top: 4, label: 4 };

export type Painter = (canvas: DrawTarget, time: number) => void;

/**
 * Makes the painter of a battle on a stage of one size. It keeps nothing between frames, so a
 * moment looks the same whether it was played up to or sought.
 */
export function painterOf(setup: StageSetup, area: Area, small = false): Painter {
  const { timeline } = setup;
  const slots = formationOf(timeline.fighters, area, small ? SMALL_MARGINS : undefined);
  const farToNear = timeline.fighters.toSorted(
    (a, b) => entryAt(slots, a.unit).y - entryAt(slots, b.unit).y,
  );
  const paint = small ? paintSmall : paintInFull;
  return (canvas, time) => {
    const timedEvents = eventsBetween(timeline, time - LINGER_TICKS_MAX, time + LEAD_TICKS_MAX);
    paint({ ...setup, canvas, area, slots, time, timedEvents, small }, farToNear);
  };
}
