import { entryAt } from '@chaosforge/engine';
import { ENAMELS } from '../art/palette';
import { conditionAt } from '../battle/film';
import { paintSparks } from './attacks';
import type { Post } from './formation';
import { between, easeOut, fadeLate, scatter, swell, through } from './motion';
import type { Shot } from './shot';

/** When each comes, in ticks after the battle is decided. */
export const CONDENSE_AFTER = 12;
export const BREAK_AFTER = 14;

const MOTES = 7;
const MOTE_TICKS = 12;

/** Where each monster that left a spill lies. The summoned leave none. */
function spillsOf({ film, posts, time }: Shot): { post: Post; fellAt: number }[] {
  return film.fighters.flatMap((fighter) => {
    const { fellAt } = conditionAt(fighter, time);
    const spills = fighter.kind === 'monster' && fighter.summoner === null && fellAt !== null;
    return spills ? [{ post: entryAt(posts, fighter.unit), fellAt }] : [];
  });
}

function condensedOf({ film }: Shot): number {
  return film.aftermath.find((event) => event.type === 'condense')?.ochl ?? 0;
}

/** A fallen monster's spill glows on the ground until it is condensed, or seeps away. */
export function paintSpills(shot: Shot): void {
  const drained = through(shot.time, shot.film.decidedAt + CONDENSE_AFTER, MOTE_TICKS);
  for (const { post, fellAt } of spillsOf(shot)) {
    const alpha = through(shot.time, fellAt + 4, 8) * (1 - drained);
    const size = Math.min(post.size, 110);
    const spot = { x: post.x, y: post.y + post.size * 0.35, alpha };
    shot.brush.stamp('effect/glow', {
      ...spot,
      size: size * 1.3,
      height: size * 0.5,
      tint: ENAMELS.ochl.deep,
    });
    shot.brush.stamp('currency/ochl', { ...spot, y: spot.y - size * 0.12, size: size * 0.38 });
  }
}

function paintCondensation(shot: Shot): void {
  const { brush, time, calm } = shot;
  const from = shot.film.decidedAt + CONDENSE_AFTER;
  const ochlers = shot.condensers.map((unit) => entryAt(shot.posts, unit));
  const [first] = ochlers;
  if (!first || condensedOf(shot) === 0 || time < from) return;

  for (const [index, { post }] of calm ? [] : spillsOf(shot).entries()) {
    for (let mote = 0; mote < MOTES; mote++) {
      const part = through(time, from + mote * 1.3, MOTE_TICKS);
      if (swell(part) === 0) continue;
      const { x, y } = between(post, entryAt(ochlers, (index + mote) % ochlers.length), part);
      const spot = { x, y: y - swell(part) * (scatter(index * MOTES + mote) * 150 - 30) };
      brush.stamp('effect/glow', { ...spot, size: 34, tint: ENAMELS.ochl.deep });
      brush.stamp('effect/spark', {
        ...spot,
        size: 20,
        radians: part * 4,
        tint: ENAMELS.ochl.light,
      });
    }
  }
  const gathering = through(time, from + MOTE_TICKS - 2, 28);
  if (gathering === 0) return;
  for (const post of ochlers) {
    const alpha = swell(gathering);
    brush.stamp('effect/bubble', {
      ...post,
      size: post.size * 1.35,
      tint: ENAMELS.ochl.main,
      alpha,
    });
  }
  const rise = calm ? 0.6 : 0.3 + easeOut(gathering) * 0.45;
  const spot = {
    x: first.x + 12,
    y: first.y - first.size * rise,
    alpha: fadeLate(gathering, 0.15),
  };
  const text = `+${shot.captions.number(condensedOf(shot))}`;
  const width = brush.write(text, { ...spot, size: 26, colour: ENAMELS.ochl.main });
  brush.stamp('currency/ochl', { ...spot, x: spot.x - width / 2 - 12, size: 28 });
}

/** What wore out rises from its owner, shudders and bursts. */
function paintBreakage(shot: Shot): void {
  const { brush, time, calm } = shot;
  const at = shot.film.decidedAt + BREAK_AFTER;
  const shown = through(time, at - 10, 46);
  if (swell(shown) === 0) return;
  const breaks = shot.film.aftermath.filter((event) => event.type === 'break');
  for (const event of breaks) {
    const own = breaks.filter(({ member }) => member === event.member);
    const post = entryAt(shot.posts, event.member);
    const size = Math.max(post.size * 0.55, 24);
    const shudder = calm || time >= at ? 0 : Math.sin(time * 5) * 2.5;
    const along = (own.indexOf(event) - (own.length - 1) / 2) * size * 0.8;
    const alpha = Math.min(through(time, at - 10, 3), fadeLate(shown, 0.15));
    const stamp = { x: post.x + along + shudder, y: post.y - post.size * 0.05, size, alpha };
    brush.stamp('effect/glow', { ...stamp, size: size * 2.2, tint: '#1a0810' });
    brush.stamp(`item/${event.itemId}`, time < at ? stamp : { ...stamp, tint: '#8d8799' });
    if (time < at) continue;
    brush.stamp('effect/crack', { ...stamp, tint: ENAMELS.rose.main });
    paintSparks(shot, { ...post, ...stamp }, at + along, through(time, at, 10), ENAMELS.rose.light);
    if (event !== own[0]) continue;
    const word = { x: post.x, y: stamp.y + size * 0.62, size: post.size < 64 ? 11 : 15, alpha };
    brush.write(shot.captions.word('broken'), {
      ...word,
      colour: ENAMELS.rose.main,
      display: true,
    });
  }
}

export function paintAftermath(shot: Shot): void {
  paintBreakage(shot);
  paintCondensation(shot);
}
