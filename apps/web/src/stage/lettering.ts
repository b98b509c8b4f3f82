import { CanvasSource, Texture } from 'pixi.js';
import { INK } from '../art/palette';
import type { Lettering } from './brush';

/** Past this many, the textures that the last frame did not use are freed. */
const KEPT_MAX = 160;
/** How far text may be narrowed before it is cut short. */
const SQUEEZE = 0.78;

function fontOf({ size, display }: Lettering): string {
  const theme = getComputedStyle(document.documentElement);
  return `800 ${size}px ${theme.getPropertyValue(display ? '--font-display' : '--font-body')}`;
}

/** Resolves once the stage's own fonts can be drawn with. */
export async function loadFonts(): Promise<void> {
  const sample = { x: 0, y: 0, size: 16, colour: INK };
  const fonts = [fontOf(sample), fontOf({ ...sample, display: true })];
  await Promise.allSettled(fonts.map((font) => document.fonts.load(font)));
}

function shortened(pen: CanvasRenderingContext2D, text: string, widthMax: number): string {
  const letters = Array.from(text);
  let shown = text;
  while (letters.length > 1 && pen.measureText(shown).width > widthMax) {
    letters.pop();
    shown = `${letters.join('').trimEnd()}…`;
  }
  return shown;
}

function draw(text: string, lettering: Lettering, resolution: number): Texture {
  const { size, colour, widthMax = Infinity } = lettering;
  const canvas = document.createElement('canvas');
  // The language picks among the forms that Chinese, Japanese and Korean give one character.
  canvas.lang = document.documentElement.lang;
  const pen = canvas.getContext('2d');
  if (!pen) return Texture.EMPTY;
  const font = (pen.font = fontOf(lettering));
  const shown = shortened(pen, text, widthMax / SQUEEZE);
  const width = Math.min(pen.measureText(shown).width, widthMax);
  const outline = 2 + size / 8;
  canvas.width = Math.ceil(width + outline + 2) * resolution;
  canvas.height = Math.ceil(size * 1.4 + outline) * resolution;
  pen.setTransform(resolution, 0, 0, resolution, canvas.width / 2, canvas.height / 2);
  Object.assign(pen, { font, textAlign: 'center', lineJoin: 'round', lineWidth: outline });
  Object.assign(pen, { strokeStyle: INK, fillStyle: colour });
  pen.strokeText(shown, 0, size * 0.35, width);
  pen.fillText(shown, 0, size * 0.35, width);
  return new Texture({ source: new CanvasSource({ resource: canvas, resolution }) });
}

/** Text as textures, each drawn once. A battle writes thousands of numbers, so few are kept. */
export class Letterpress {
  private readonly kept = new Map<string, { texture: Texture; frame: number }>();
  private frame = 0;

  constructor(private readonly resolution: number) {}

  textureOf(text: string, lettering: Lettering): Texture {
    const { size, colour, widthMax, display } = lettering;
    const key = [size, colour, widthMax, display, text].join();
    const texture = this.kept.get(key)?.texture ?? draw(text, lettering, this.resolution);
    this.kept.set(key, { texture, frame: this.frame });
    return texture;
  }

  /** Call it when no sprite holds a texture from an earlier frame. */
  endFrame(keptMax = KEPT_MAX): void {
    if (this.kept.size > keptMax) {
      for (const [key, { texture, frame }] of this.kept) {
        if (frame === this.frame) continue;
        texture.destroy(true);
        this.kept.delete(key);
      }
    }
    this.frame++;
  }
}
