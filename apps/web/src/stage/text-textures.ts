import { CanvasSource, Texture } from 'pixi.js';
import { INK } from '../art/palette';
import type { TextOptions } from './draw-target';

/** Past this many, the textures that the last frame did not use are freed. */
const KEPT_MAX = 160;
/** How far text may be narrowed before it is cut short. */
const SQUEEZE = 0.78;

function fontOf({ size, display }: TextOptions): string {
  const theme = getComputedStyle(document.documentElement);
  return `800 ${size}px ${theme.getPropertyValue(display ? '--font-display' : '--font-body')}`;
}

/** Resolves once the stage's own fonts can be drawn with. */
export async function loadFonts(): Promise<void> {
  const sample = { x: 0, y: 0, size: 16, colour: INK };
  const fonts = [fontOf(sample), fontOf({ ...sample, display: true })];
  await Promise.allSettled(fonts.map((font) => document.fonts.load(font)));
}

function shortened(context: CanvasRenderingContext2D, text: string, widthMax: number): string {
  const letters = Array.from(text);
  let shown = text;
  while (letters.length > 1 && context.measureText(shown).width > widthMax) {
    letters.pop();
    shown = `${letters.join('').trimEnd()}…`;
  }
  return shown;
}

function draw(text: string, options: TextOptions, resolution: number): Texture {
  const { size, colour, widthMax = Infinity } = options;
  const canvas = document.createElement('canvas');
  // The language picks among the forms that Chinese, Japanese and Korean give one character.
  canvas.lang = document.documentElement.lang;
  const context = canvas.getContext('2d');
  if (!context) return Texture.EMPTY;
  const font = (context.font = fontOf(options));
  const shown = shortened(context, text, widthMax / SQUEEZE);
  const width = Math.min(context.measureText(shown).width, widthMax);
  const outline = 2 + size / 8;
  canvas.width = Math.ceil(width + outline + 2) * resolution;
  canvas.height = Math.ceil(size * 1.4 + outline) * resolution;
  context.setTransform(resolution, 0, 0, resolution, canvas.width / 2, canvas.height / 2);
  Object.assign(context, { font, textAlign: 'center', lineJoin: 'round', lineWidth: outline });
  Object.assign(context, { strokeStyle: INK, fillStyle: colour });
  context.strokeText(shown, 0, size * 0.35, width);
  context.fillText(shown, 0, size * 0.35, width);
  return new Texture({ source: new CanvasSource({ resource: canvas, resolution }) });
}

/** Text as textures, each drawn once. A battle writes thousands of numbers, so few are kept. */
export class TextTextures {
  private readonly kept = new Map<string, { texture: Texture; frame: number }>();
  private frame = 0;

  constructor(private readonly resolution: number) {}

  textureOf(text: string, options: TextOptions): Texture {
    const { size, colour, widthMax, display } = options;
    const key = [size, colour, widthMax, display, text].join();
    const texture = this.kept.get(key)?.texture ?? draw(text, options, this.resolution);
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
