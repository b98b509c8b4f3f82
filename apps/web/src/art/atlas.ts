import type { CSSProperties } from 'react';
import frames from './baked/atlas.json' with { type: 'json' };
import creatures from './baked/creatures.webp';
import effects from './baked/effects.webp';
import emblems from './baked/emblems.webp';
import glyphs from './baked/glyphs.webp';
import hub from './baked/hub.webp';
import marks from './baked/marks.webp';
import shapes from './baked/shapes.webp';
import skins from './baked/skins.webp';
import wares from './baked/wares.webp';

export interface Sheet {
  readonly src: string;
  readonly width: number;
  readonly height: number;
}

export const SHEETS = {
  creatures,
  effects,
  emblems,
  glyphs,
  hub,
  marks,
  shapes,
  skins,
  wares,
} satisfies Record<string, Sheet>;
export type SheetName = keyof typeof SHEETS;

export type GlyphName = keyof typeof frames.glyphs;

export interface Frame {
  readonly sheet: SheetName;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const FRAMES = new Map<string, Frame>();
for (const sheet of Object.keys(SHEETS) as SheetName[]) {
  for (const [name, [x = 0, y = 0, width = 0, height = 0]] of Object.entries(frames[sheet])) {
    FRAMES.set(name, { sheet, x, y, width, height });
  }
}

/** Where a picture such as `monster/slime` lies. A name with no picture gets a question mark. */
export function frameOf(name: string): Frame {
  const frame = FRAMES.get(name) ?? FRAMES.get('unknown');
  if (!frame) throw new RangeError(`The atlas has neither ${name} nor a stand-in for it.`);
  return frame;
}

function percent(fraction: number): string {
  return `${(fraction * 100).toFixed(3)}%`;
}

/** The value of `background` or `mask` that stretches one frame over a box of any size. */
export function layerOf(name: string): NonNullable<CSSProperties['mask']> {
  const { sheet, x, y, width, height } = frameOf(name);
  const whole = SHEETS[sheet];
  const position = [x / (whole.width - width), y / (whole.height - height)].map(percent);
  const size = [whole.width / width, whole.height / height].map(percent);
  return `url(${whole.src}) ${position.join(' ')} / ${size.join(' ')} no-repeat`;
}
