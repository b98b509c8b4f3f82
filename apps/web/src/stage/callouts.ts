import { entryAt, type BattleEvent, type HitEvent } from '@chaosforge/engine';
import { ELEMENT_COLOURS, ENAMELS } from '../art/palette';
import { paintSparks } from './attacks';
import { easeOut, fadeLate, noise, riseAndFall, progressAt } from './motion';
import { slotAt, type Captions, type StageFrame } from './stage-frame';

const NUMBER_TICKS = 18;
const LABEL_TICKS = 24;
const RING_TICKS = 11;
/** Over one fighter, so that ten weapons on one boss stay readable. The newest are kept. */
const NUMBERS_MAX = 3;
const LABELS_MAX = 2;

/** A number that rises from a fighter. */
interface RisingNumber {
  readonly unit: number;
  readonly text: string;
  readonly colour: string;
  readonly scale: number;
  readonly icon?: string;
}

/** A word over a fighter. `ring` is a picture that expands around the fighter. */
interface Label {
  readonly unit: number;
  readonly text: string;
  readonly colour: string;
  readonly icon?: string;
  readonly ring?: string;
}

type Timed<What> = What & { readonly at: number };

function hitNumber({ number }: Captions, hit: HitEvent): RisingNumber {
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

function risingNumberOf(captions: Captions, event: BattleEvent): RisingNumber | null {
  if (event.type === 'hit') return hitNumber(captions, event);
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

function hitLabel({ word }: Captions, hit: HitEvent): Label | null {
  const { target: unit, affinity, rider, critical } = hit;
  if (affinity === 'weak') {
    const icon = rider ? `status/${rider}` : undefined;
    return { unit, text: word('weak'), colour: '#ffd23f', icon };
  }
  if (critical) return { unit, text: word('critical'), colour: '#ffd23f' };
  return affinity === 'neutral' ? null : { unit, text: word(affinity), colour: '#c9c4da' };
}

function labelOf(captions: Captions, event: BattleEvent): Label | null {
  const { word } = captions;
  const ringed = (unit: number, text: string, colour: string, ring = 'effect/ring'): Label => ({
    unit,
    text,
    colour,
    ring,
  });
  switch (event.type) {
    case 'hit':
      return hitLabel(captions, event);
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

function letterSizeOf({ area }: StageFrame): number {
  return area.width < 600 ? 16 : 23;
}

/** A fighter's numbers are stacked, and each new one pushes the older up. Oldest first. */
function paintStack(
  frame: StageFrame,
  unit: number,
  numbers: readonly Timed<RisingNumber>[],
): void {
  const { canvas, time, reducedMotion } = frame;
  const slot = entryAt(frame.slots, unit);
  const letter = Math.min(letterSizeOf(frame), Math.max(slot.size * 0.3, 13));
  const kept = numbers.slice(-NUMBERS_MAX).reverse();
  let y = slot.y + Math.min(slot.size * 0.26, letter * 1.5);
  for (const [place, rising] of kept.entries()) {
    const progress = progressAt(time, rising.at, NUMBER_TICKS);
    const size = Math.round(letter * rising.scale);
    if (place > 0) y -= size / 2;
    else if (!reducedMotion) y -= easeOut(progress) * letter * 0.4;
    // The space above this is for the labels.
    if (place > 0 && y < slot.y - slot.size * 0.3) break;
    const spot = {
      x: slot.x + (noise(rising.at) - 0.4) * slot.size * 0.3,
      y,
      alpha: fadeLate(progress),
    };
    const scale = reducedMotion ? 1 : 1 + 0.3 * (1 - progressAt(progress, 0, 0.18));
    const width = canvas.drawText(rising.text, { ...spot, size, scale, colour: rising.colour });
    const icon = { ...spot, x: spot.x - width / 2 - size * 0.3, size: size * 0.8 };
    if (rising.icon) canvas.drawSprite(rising.icon, icon);
    y -= size / 2;
  }
}

function paintLabel(frame: StageFrame, label: Timed<Label>, line: number): void {
  const { canvas, time, reducedMotion } = frame;
  const { at } = label;
  const slot = slotAt(frame, label.unit);
  const ringProgress = progressAt(time, at, RING_TICKS);
  if (label.ring && ringProgress < 1) {
    const size = slot.size * (reducedMotion ? 1.2 : 0.9 + easeOut(ringProgress) * 0.7);
    canvas.drawSprite(label.ring, { ...slot, size, tint: label.colour, alpha: 1 - ringProgress });
  }
  const size = Math.round(letterSizeOf(frame) * 0.7);
  const spot = {
    x: slot.x,
    y: slot.y - slot.size * 0.46 - size * line * 1.15,
    alpha: fadeLate(progressAt(time, at, LABEL_TICKS), 0.25),
  };
  const width = canvas.drawText(label.text, { ...spot, size, colour: label.colour, display: true });
  if (label.icon)
    canvas.drawSprite(label.icon, {
      ...spot,
      x: spot.x + width / 2 + size * 0.5,
      size: size * 1.3,
    });
}

/** The numbers and words that say what has just happened. */
export function paintCallouts(frame: StageFrame): void {
  const { captions, timeline, time } = frame;
  const numbers: Timed<RisingNumber>[] = [];
  const labels = new Map<string, Timed<Label>>();
  for (const { at, event } of frame.timedEvents) {
    if (at > time) break;
    const rising = time < at + NUMBER_TICKS && risingNumberOf(captions, event);
    if (rising) numbers.push({ ...rising, at });
    const label = time < at + LABEL_TICKS && labelOf(captions, event);
    if (label) labels.set(`${label.unit} ${label.text}`, { ...label, at });
    if (event.type === 'fall' && riseAndFall(progressAt(time, at, RING_TICKS)) > 0) {
      const tint = ELEMENT_COLOURS[entryAt(timeline.fighters, event.unit).element ?? 'none'].main;
      paintSparks(frame, entryAt(frame.slots, event.unit), at, (time - at) / RING_TICKS, tint);
    }
  }
  for (const { unit } of timeline.fighters) {
    paintStack(
      frame,
      unit,
      numbers.filter((rising) => rising.unit === unit),
    );
    const own = [...labels.values()].filter((label) => label.unit === unit).slice(-LABELS_MAX);
    for (const [line, label] of own.entries()) paintLabel(frame, label, line);
  }
}
