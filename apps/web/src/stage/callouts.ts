import { entryAt } from '@chaosforge/engine';
import type { BattleEvent, HitEvent } from '@chaosforge/engine';
import { ELEMENT_COLOURS, ENAMELS } from '../art/palette';
import { paintSparks } from './attacks';
import { easeOut, fadeLate, scatter, swell, through } from './motion';
import { postAt } from './shot';
import type { Captions, Shot } from './shot';

const FIGURE_TICKS = 18;
const WORD_TICKS = 24;
const FLOURISH_TICKS = 11;
/** Over one fighter, so that ten weapons on one boss stay readable. The newest are kept. */
const FIGURES_MAX = 3;
const WORDS_MAX = 2;

/** A number that rises from a fighter. */
interface Figure {
  readonly unit: number;
  readonly text: string;
  readonly colour: string;
  readonly scale: number;
  readonly icon?: string;
}

/** A word that stands over a fighter, with a flourish round the fighter if it has a `ring`. */
interface Cry {
  readonly unit: number;
  readonly text: string;
  readonly colour: string;
  readonly icon?: string;
  readonly ring?: string;
}

type Timed<What> = What & { readonly at: number };

function hitFigure({ number }: Captions, hit: HitEvent): Figure {
  const { target: unit, cause, damage, absorbed, affinity, critical, element } = hit;
  const text = number(damage || absorbed);
  if (damage === 0) {
    return { unit, text, colour: ENAMELS.ochl.main, scale: 0.75, icon: 'status/barrier' };
  }
  if (cause === 'burn' || cause === 'poison') {
    const colour = ENAMELS[cause === 'burn' ? 'fire' : 'venom'].main;
    return { unit, text, colour, scale: 0.75, icon: `status/${cause}` };
  }
  if (cause === 'overtime') return { unit, text, colour: ENAMELS.rose.main, scale: 0.8 };
  if (cause === 'echo') {
    return { unit, text, colour: ENAMELS.void.light, scale: 0.8, icon: 'status/echo' };
  }
  const icon = element ? `element/${element}` : undefined;
  if (affinity === 'weak' || critical) {
    return { unit, text, colour: '#ffd23f', scale: critical ? 1.45 : 1.25, icon };
  }
  if (affinity !== 'neutral') return { unit, text, colour: '#b3aec4', scale: 0.8, icon };
  return { unit, text, colour: ELEMENT_COLOURS[element ?? 'none'].light, scale: 1, icon };
}

function figureOf(captions: Captions, event: BattleEvent): Figure | null {
  if (event.type === 'hit') return hitFigure(captions, event);
  if (!('amount' in event)) return null;
  const barrier = event.type === 'barrier';
  return {
    unit: event.target,
    text: `+${captions.number(event.amount)}`,
    colour: ENAMELS[barrier ? 'ochl' : 'wind'].main,
    scale: 0.85,
    icon: barrier ? 'status/barrier' : 'status/heal',
  };
}

function hitCry({ word }: Captions, hit: HitEvent): Cry | null {
  const { target: unit, affinity, rider, critical } = hit;
  if (affinity === 'weak') {
    const icon = rider ? `status/${rider}` : undefined;
    return { unit, text: word('weak'), colour: '#ffd23f', icon };
  }
  if (critical) return { unit, text: word('critical'), colour: '#ffd23f' };
  return affinity === 'neutral' ? null : { unit, text: word(affinity), colour: '#c9c4da' };
}

function cryOf(captions: Captions, event: BattleEvent): Cry | null {
  const { word } = captions;
  const ringed = (unit: number, text: string, colour: string, ring = 'effect/ring'): Cry => ({
    unit,
    text,
    colour,
    ring,
  });
  switch (event.type) {
    case 'hit':
      return hitCry(captions, event);
    case 'intercept':
      return ringed(event.unit, word('intercept'), ENAMELS.water.light, 'effect/shield');
    case 'skill':
      return ringed(event.unit, captions.skill(event.skill), ENAMELS.void.light, 'effect/rune');
    case 'jam':
      return { ...ringed(event.target, word('jammed'), ENAMELS.rose.main), icon: 'status/jam' };
    case 'cleanse':
      return ringed(event.target, word('cleansed'), ENAMELS.water.light);
    case 'revive':
      return ringed(event.target, word('revived'), ENAMELS.brass.light, 'effect/rays');
    case 'summon':
      return { unit: event.unit.unit, text: word('summoned'), colour: ENAMELS.void.light };
    case 'trigger': {
      const skill = event.source === null ? null : captions.bossSkill(event.source);
      return skill && event.source !== null
        ? ringed(event.source, skill, ENAMELS.rose.light)
        : null;
    }
    default:
      return null;
  }
}

function letterSizeOf({ area }: Shot): number {
  return area.width < 600 ? 16 : 23;
}

/** A fighter's figures stand in a stack, and each new one pushes the older up. Oldest first. */
function paintStack(shot: Shot, unit: number, figures: readonly Timed<Figure>[]): void {
  const { brush, time, calm } = shot;
  const post = entryAt(shot.posts, unit);
  const letter = Math.min(letterSizeOf(shot), Math.max(post.size * 0.3, 13));
  const kept = figures.slice(-FIGURES_MAX).reverse();
  let y = post.y + Math.min(post.size * 0.26, letter * 1.5);
  for (const [place, figure] of kept.entries()) {
    const part = through(time, figure.at, FIGURE_TICKS);
    const size = Math.round(letter * figure.scale);
    if (place > 0) y -= size / 2;
    else if (!calm) y -= easeOut(part) * letter * 0.4;
    // Above this stand the words.
    if (place > 0 && y < post.y - post.size * 0.3) break;
    const spot = {
      x: post.x + (scatter(figure.at) - 0.4) * post.size * 0.3,
      y,
      alpha: fadeLate(part),
    };
    const scale = calm ? 1 : 1 + 0.3 * (1 - through(part, 0, 0.18));
    const width = brush.write(figure.text, { ...spot, size, scale, colour: figure.colour });
    const icon = { ...spot, x: spot.x - width / 2 - size * 0.3, size: size * 0.8 };
    if (figure.icon) brush.stamp(figure.icon, icon);
    y -= size / 2;
  }
}

function paintCry(shot: Shot, cry: Timed<Cry>, line: number): void {
  const { brush, time, calm } = shot;
  const { at } = cry;
  const post = postAt(shot, cry.unit);
  const flourish = through(time, at, FLOURISH_TICKS);
  if (cry.ring && flourish < 1) {
    const size = post.size * (calm ? 1.2 : 0.9 + easeOut(flourish) * 0.7);
    brush.stamp(cry.ring, { ...post, size, tint: cry.colour, alpha: 1 - flourish });
  }
  const size = Math.round(letterSizeOf(shot) * 0.7);
  const spot = {
    x: post.x,
    y: post.y - post.size * 0.46 - size * line * 1.15,
    alpha: fadeLate(through(time, at, WORD_TICKS), 0.25),
  };
  const width = brush.write(cry.text, { ...spot, size, colour: cry.colour, display: true });
  if (cry.icon)
    brush.stamp(cry.icon, { ...spot, x: spot.x + width / 2 + size * 0.5, size: size * 1.3 });
}

/** The numbers and words that say what has just happened. */
export function paintCallouts(shot: Shot): void {
  const { captions, film, time } = shot;
  const figures: Timed<Figure>[] = [];
  const cries = new Map<string, Timed<Cry>>();
  for (const { at, event } of shot.beats) {
    if (at > time) break;
    const figure = time < at + FIGURE_TICKS && figureOf(captions, event);
    if (figure) figures.push({ ...figure, at });
    const cry = time < at + WORD_TICKS && cryOf(captions, event);
    if (cry) cries.set(`${cry.unit} ${cry.text}`, { ...cry, at });
    if (event.type === 'fall' && swell(through(time, at, FLOURISH_TICKS)) > 0) {
      const tint = ELEMENT_COLOURS[entryAt(film.fighters, event.unit).element ?? 'none'].main;
      paintSparks(shot, entryAt(shot.posts, event.unit), at, (time - at) / FLOURISH_TICKS, tint);
    }
  }
  for (const { unit } of film.fighters) {
    paintStack(
      shot,
      unit,
      figures.filter((figure) => figure.unit === unit),
    );
    const own = [...cries.values()].filter((cry) => cry.unit === unit).slice(-WORDS_MAX);
    for (const [line, cry] of own.entries()) paintCry(shot, cry, line);
  }
}
