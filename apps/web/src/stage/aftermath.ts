import { entryAt } from '@chaosforge/engine';
import { ENAMELS } from '../art/palette';
import { fighterStateAt } from '../battle/battle-timeline';
import { paintSparks } from './attacks';
import type { Slot } from './formation';
import { between, easeOut, fadeLate, noise, riseAndFall, progressAt } from './motion';
import type { StageFrame } from './stage-frame';

/** When each comes, in ticks after the battle is decided. */
export const CONDENSE_AFTER = 12;
export const BREAK_AFTER = 14;

const PARTICLES = 7;
const PARTICLE_TICKS = 12;

/** Where each monster that left a spill lies. The summoned leave none. */
function spillsOf({ timeline, slots, time }: StageFrame): { slot: Slot; fellAt: number }[] {
  return timeline.fighters.flatMap((fighter) => {
    const { fellAt } = fighterStateAt(fighter, time);
    const spills = fighter.kind === 'monster' && fighter.summoner === null && fellAt !== null;
    return spills ? [{ slot: entryAt(slots, fighter.unit), fellAt }] : [];
  });
}

function condensedOf({ timeline }: StageFrame): number {
  return timeline.aftermath.find((event) => event.type === 'condense')?.ochl ?? 0;
}

/** A fallen monster's spill glows on the ground until it is condensed, or seeps away. */
export function paintSpills(frame: StageFrame): void {
  const drained = progressAt(frame.time, frame.timeline.decidedAt + CONDENSE_AFTER, PARTICLE_TICKS);
  for (const { slot, fellAt } of spillsOf(frame)) {
    const alpha = progressAt(frame.time, fellAt + 4, 8) * (1 - drained);
    const size = Math.min(slot.size, 110);
    const spot = { x: slot.x, y: slot.y + slot.size * 0.35, alpha };
    frame.canvas.drawSprite('effect/glow', {
      ...spot,
      size: size * 1.3,
      height: size * 0.5,
      tint: ENAMELS.ochl.deep,
    });
    frame.canvas.drawSprite('currency/ochl', {
      ...spot,
      y: spot.y - size * 0.12,
      size: size * 0.38,
    });
  }
}

function paintCondensation(frame: StageFrame): void {
  const { canvas, time, reducedMotion } = frame;
  const from = frame.timeline.decidedAt + CONDENSE_AFTER;
  const ochlers = frame.condensers.map((unit) => entryAt(frame.slots, unit));
  const [first] = ochlers;
  if (!first || condensedOf(frame) === 0 || time < from) return;

  for (const [index, { slot }] of reducedMotion ? [] : spillsOf(frame).entries()) {
    for (let particle = 0; particle < PARTICLES; particle++) {
      const progress = progressAt(time, from + particle * 1.3, PARTICLE_TICKS);
      if (riseAndFall(progress) === 0) continue;
      const { x, y } = between(
        slot,
        entryAt(ochlers, (index + particle) % ochlers.length),
        progress,
      );
      const spot = {
        x,
        y: y - riseAndFall(progress) * (noise(index * PARTICLES + particle) * 150 - 30),
      };
      canvas.drawSprite('effect/glow', { ...spot, size: 34, tint: ENAMELS.ochl.deep });
      canvas.drawSprite('effect/spark', {
        ...spot,
        size: 20,
        radians: progress * 4,
        tint: ENAMELS.ochl.light,
      });
    }
  }
  const gathering = progressAt(time, from + PARTICLE_TICKS - 2, 28);
  if (gathering === 0) return;
  for (const slot of ochlers) {
    const alpha = riseAndFall(gathering);
    canvas.drawSprite('effect/bubble', {
      ...slot,
      size: slot.size * 1.35,
      tint: ENAMELS.ochl.main,
      alpha,
    });
  }
  const rise = reducedMotion ? 0.6 : 0.3 + easeOut(gathering) * 0.45;
  const spot = {
    x: first.x + 12,
    y: first.y - first.size * rise,
    alpha: fadeLate(gathering, 0.15),
  };
  const text = `+${frame.captions.number(condensedOf(frame))}`;
  const width = canvas.drawText(text, { ...spot, size: 26, colour: ENAMELS.ochl.main });
  canvas.drawSprite('currency/ochl', { ...spot, x: spot.x - width / 2 - 12, size: 28 });
}

/** What wore out rises from its owner, shudders and bursts. */
function paintBreakage(frame: StageFrame): void {
  const { canvas, time, reducedMotion } = frame;
  const at = frame.timeline.decidedAt + BREAK_AFTER;
  const shown = progressAt(time, at - 10, 46);
  if (riseAndFall(shown) === 0) return;
  const breaks = frame.timeline.aftermath.filter((event) => event.type === 'break');
  for (const event of breaks) {
    const own = breaks.filter(({ member }) => member === event.member);
    const slot = entryAt(frame.slots, event.member);
    const size = Math.max(slot.size * 0.55, 24);
    const shudder = reducedMotion || time >= at ? 0 : Math.sin(time * 5) * 2.5;
    const along = (own.indexOf(event) - (own.length - 1) / 2) * size * 0.8;
    const alpha = Math.min(progressAt(time, at - 10, 3), fadeLate(shown, 0.15));
    const sprite = { x: slot.x + along + shudder, y: slot.y - slot.size * 0.05, size, alpha };
    canvas.drawSprite('effect/glow', { ...sprite, size: size * 2.2, tint: '#1a0810' });
    canvas.drawSprite(`item/${event.itemId}`, time < at ? sprite : { ...sprite, tint: '#8d8799' });
    if (time < at) continue;
    canvas.drawSprite('effect/crack', { ...sprite, tint: ENAMELS.rose.main });
    paintSparks(
      frame,
      { ...slot, ...sprite },
      at + along,
      progressAt(time, at, 10),
      ENAMELS.rose.light,
    );
    if (event !== own[0]) continue;
    const word = { x: slot.x, y: sprite.y + size * 0.62, size: slot.size < 64 ? 11 : 15, alpha };
    canvas.drawText(frame.captions.word('broken'), {
      ...word,
      colour: ENAMELS.rose.main,
      display: true,
    });
  }
}

export function paintAftermath(frame: StageFrame): void {
  paintBreakage(frame);
  paintCondensation(frame);
}
