import { entryAt } from '@chaosforge/engine';
import type { HitEvent } from '@chaosforge/engine';
import { effectOf } from '../art/looks';
import { isSquad } from '../battle/film';
import type { Beat } from '../battle/film';
import { TURN, around, easeOut, fadeLate, scatter, through } from './motion';
import { postAt, styleInFlight } from './shot';
import type { Shot } from './shot';

const BURST_TICKS = 14;
const MOTIFS = 5;
/** A target gets one burst in each such span, so that a volley does not bury it. */
const SPAN_TICKS = 7;

/** Motifs fly out of a blow. They keep to the rim, where they hide no figure or element. */
function paintBurst(
  shot: Shot,
  { at, event }: Beat<HitEvent>,
  picture: string,
  tint: string,
): void {
  const part = through(shot.time, at, BURST_TICKS);
  if (shot.time < at || part === 1) return;
  const post = postAt(shot, event.target, at);
  const flown = shot.calm ? 0.5 : easeOut(part);
  for (let motif = 0; motif < MOTIFS; motif++) {
    const radians = (motif / MOTIFS + scatter(at)) * TURN;
    const spot = around(
      post,
      radians,
      post.size * (0.4 + flown * (0.3 + scatter(at + motif) * 0.3)),
    );
    const size = Math.min(Math.max(post.size * 0.3, 16), 32) * (1.2 - flown * 0.4);
    const stamp = { ...spot, size, tint, alpha: fadeLate(part, 0.5) };
    shot.brush.stamp('effect/glow', { ...stamp, size: size * 1.8, alpha: stamp.alpha * 0.5 });
    shot.brush.stamp(picture, { ...stamp, radians: flown * 2 + motif });
  }
}

/** The battle effect that the player wears, on the attacks that the squad lands. */
export function paintFlourishes(shot: Shot): void {
  const effect = effectOf(shot.looks);
  if (!effect) return;
  const spans = new Map<number, number>();
  for (const { at, event } of shot.beats) {
    if (event.type !== 'hit' || event.source === null || !styleInFlight(event)) continue;
    const span = Math.floor(at / SPAN_TICKS);
    const ours = isSquad(entryAt(shot.film.fighters, event.source));
    if (!ours || spans.get(event.target) === span) continue;
    spans.set(event.target, span);
    paintBurst(shot, { at, event }, effect.particle, effect.colour);
  }
}
