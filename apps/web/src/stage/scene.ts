import { entryAt } from '@chaosforge/engine';
import { ELEMENT_COLOURS, ENAMELS, INK } from '../art/palette';
import { beatsBetween } from '../battle/film';
import { paintAftermath, paintSpills } from './aftermath';
import { paintAttacks } from './attacks';
import type { Brush } from './brush';
import { paintCallouts } from './callouts';
import { paintFighter } from './fighters';
import { paintFlourishes } from './flourishes';
import { formationOf } from './formation';
import type { Area } from './formation';
import { easeOut, fadeLate, scatter, swell, through } from './motion';
import { paintNameplate } from './nameplates';
import { LEAD_TICKS_MAX, LINGER_TICKS_MAX } from './shot';
import type { Setting, Shot } from './shot';

const MOTES = 16;
/** Which way each element's motes drift, in stage widths and heights a life. */
const DRIFTS = {
  fire: { x: 0.04, y: -0.6 },
  wind: { x: 0.7, y: 0.06 },
  earth: { x: 0.08, y: 0.14 },
  water: { x: -0.03, y: 0.5 },
  void: { x: -0.1, y: -0.2 },
};

function paintAir({ brush, area, time, element }: Shot): void {
  const drift = DRIFTS[element];
  for (let mote = 0; mote < MOTES; mote++) {
    const lives = time / (90 + mote * 7) + scatter(mote);
    const life = Math.floor(lives);
    const part = lives - life;
    brush.stamp('effect/orb', {
      x: area.width * (scatter(mote + life * 31) + drift.x * (part - 0.5)),
      y: area.height * (scatter(mote * 3 + life * 17) + drift.y * (part - 0.5)),
      size: 3 + scatter(mote * 7) * 4,
      tint: ELEMENT_COLOURS[element].light,
      alpha: swell(part) * 0.55,
    });
  }
}

/** A line of large letters across the stage, for what changes the whole battle. */
function paintBanner({ brush, area, time, calm }: Shot, text: string, at: number): void {
  const part = through(time, at, LINGER_TICKS_MAX);
  if (time < at || part === 1) return;
  const size = Math.round(Math.min(area.width / 16, 34));
  const alpha = Math.min(through(time, at - 1, 4), fadeLate(part, 0.2));
  const spot = { x: area.width / 2, y: Math.max(area.height * 0.2, 66), alpha };
  brush.stamp('effect/glow', { ...spot, size: area.width, height: size * 3, tint: INK });
  const scale = calm ? 1 : 1.4 - easeOut(through(time, at, 6)) * 0.4;
  brush.write(text, { ...spot, size, scale, colour: ENAMELS.rose.main, display: true });
}

function paintBanners(shot: Shot): void {
  const { brush, captions, film, overtimeTick, time } = shot;
  for (const { at, event } of shot.beats) {
    if (event.type !== 'phaseTwo' || at > time) continue;
    const post = entryAt(shot.posts, event.unit);
    const wave = through(time, at, 14);
    const size = post.size * (shot.calm ? 1.4 : 1 + easeOut(wave) * 1.3);
    brush.stamp('effect/ring', { ...post, size, tint: ENAMELS.rose.deep, alpha: 1 - wave });
    paintBanner(shot, captions.word('phaseTwo'), at);
  }
  if (film.decidedAt >= overtimeTick) paintBanner(shot, captions.word('overtime'), overtimeTick);
}

/**
 * Makes the painter of a battle on a stage of one size. It keeps nothing between frames, so a
 * moment looks the same whether it was played up to or sought.
 */
export function sceneOf(setting: Setting, area: Area): (brush: Brush, time: number) => void {
  const { film } = setting;
  const posts = formationOf(film.fighters, area);
  const farToNear = film.fighters.toSorted(
    (a, b) => entryAt(posts, a.unit).y - entryAt(posts, b.unit).y,
  );
  return (brush, time) => {
    const beats = beatsBetween(film, time - LINGER_TICKS_MAX, time + LEAD_TICKS_MAX);
    const shot: Shot = { ...setting, brush, area, posts, time, beats };
    if (!setting.calm) paintAir(shot);
    paintSpills(shot);
    for (const fighter of farToNear) paintFighter(shot, fighter);
    paintFlourishes(shot);
    for (const fighter of farToNear) paintNameplate(shot, fighter);
    paintAttacks(shot);
    paintCallouts(shot);
    paintAftermath(shot);
    paintBanners(shot);
  };
}
