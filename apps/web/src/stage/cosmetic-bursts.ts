import { entryAt, type HitEvent } from '@chaosforge/engine';
import { effectOf } from '../art/looks';
import { isSquad, type TimedEvent } from '../battle/battle-timeline';
import { TURN, around, easeOut, fadeLate, noise, progressAt } from './motion';
import { slotAt, styleInFlight, type StageFrame } from './stage-frame';

const BURST_TICKS = 14;
const MOTIFS = 5;
/** A target gets one burst in each such span, so that a volley does not bury it. */
const SPAN_TICKS = 7;

/** Motifs fly out from a hit. They stay at the target's edge, so as to hide no number or icon. */
function paintBurst(
  frame: StageFrame,
  { at, event }: TimedEvent<HitEvent>,
  picture: string,
  tint: string,
): void {
  const progress = progressAt(frame.time, at, BURST_TICKS);
  if (frame.time < at || progress === 1) return;
  const slot = slotAt(frame, event.target, at);
  const flown = frame.reducedMotion ? 0.5 : easeOut(progress);
  for (let motif = 0; motif < MOTIFS; motif++) {
    const radians = (motif / MOTIFS + noise(at)) * TURN;
    const spot = around(slot, radians, slot.size * (0.4 + flown * (0.3 + noise(at + motif) * 0.3)));
    const size = Math.min(Math.max(slot.size * 0.3, 16), 32) * (1.2 - flown * 0.4);
    const sprite = { ...spot, size, tint, alpha: fadeLate(progress, 0.5) };
    frame.canvas.drawSprite('effect/glow', {
      ...sprite,
      size: size * 1.8,
      alpha: sprite.alpha * 0.5,
    });
    frame.canvas.drawSprite(picture, { ...sprite, radians: flown * 2 + motif });
  }
}

/** The battle effect that the player wears, on the attacks that the squad lands. */
export function paintCosmeticBursts(frame: StageFrame): void {
  const effect = effectOf(frame.looks);
  if (!effect) return;
  const spans = new Map<number, number>();
  for (const { at, event } of frame.timedEvents) {
    if (event.type !== 'hit' || event.source === null || !styleInFlight(event)) continue;
    const span = Math.floor(at / SPAN_TICKS);
    const ours = isSquad(entryAt(frame.timeline.fighters, event.source));
    if (!ours || spans.get(event.target) === span) continue;
    spans.set(event.target, span);
    paintBurst(frame, { at, event }, effect.particle, effect.colour);
  }
}
