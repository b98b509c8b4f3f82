import 'pixi.js/unsafe-eval';
import {
  Container,
  ImageSource,
  Rectangle,
  Sprite,
  Texture,
  Ticker,
  autoDetectRenderer,
} from 'pixi.js';
import type { Renderer } from 'pixi.js';
import { inTime } from '../api/waits';
import { SHEETS, frameOf } from '../art/atlas';
import type { SheetName } from '../art/atlas';
import type { Box, Brush, Lettering, Stamp } from './brush';
import type { Area } from './formation';
import { Letterpress, loadFonts } from './lettering';

const RESOLUTION_MAX = 2;

async function sourceOf(sheet: SheetName): Promise<ImageSource> {
  const image = new Image();
  image.src = SHEETS[sheet].src;
  await image.decode();
  const resource = await createImageBitmap(image);
  return new ImageSource({ resource, autoGenerateMipmaps: true });
}

/** Without one, a browser still offers WebGL, in software that is far slower than its 2D canvas. */
function hasGraphicsCard(): boolean {
  const gl = document.createElement('canvas').getContext('webgl');
  if (!gl) return false;
  const masked = gl.getParameter(gl.RENDERER) === 'WebKit WebGL';
  const unmasked = masked ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  const name = String(gl.getParameter(unmasked?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|basic render/i.test(name);
}

/** A Pixi renderer behind a brush. Each frame takes its sprites, in order, from one pool. */
export class Easel implements Brush {
  private readonly root = new Container<Sprite>();
  private readonly pictures = new Map<string, Texture>();
  private readonly letterpress = new Letterpress(RESOLUTION_MAX);
  private readonly sources: Partial<Record<SheetName, ImageSource>> = {};
  private used = 0;

  constructor(private readonly renderer: Renderer) {}

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  async load(sheets: readonly SheetName[]): Promise<void> {
    await Promise.all(sheets.map(async (sheet) => (this.sources[sheet] ??= await sourceOf(sheet))));
  }

  resize({ width, height }: Area): void {
    this.renderer.resize(width, height, Math.min(devicePixelRatio, RESOLUTION_MAX));
  }

  paint(scene: (brush: Brush) => void): void {
    this.used = 0;
    scene(this);
    for (const spare of this.root.children.slice(this.used)) {
      spare.visible = false;
      spare.texture = Texture.EMPTY;
    }
    this.renderer.render(this.root);
    this.letterpress.endFrame();
  }

  clear(): void {
    this.paint(() => undefined);
    this.letterpress.endFrame(0);
  }

  stamp(picture: string, stamp: Stamp): void {
    const { x, y, size, height = size, radians = 0, alpha = 1, tint, glow } = stamp;
    if (alpha <= 0 || size <= 0) return;
    const sprite = this.take(this.pictureOf(picture), { x, y, width: size, height }, alpha, tint);
    sprite.rotation = radians;
    if (glow) sprite.blendMode = 'add';
  }

  fill({ x, y, width, height }: Box, colour: string, alpha = 1): void {
    if (width <= 0) return;
    this.take(Texture.WHITE, { x: x + width / 2, y: y + height / 2, width, height }, alpha, colour);
  }

  write(text: string, lettering: Lettering): number {
    const { scale = 1, alpha = 1 } = lettering;
    const texture = this.letterpress.textureOf(text, lettering);
    const [width, height] = [texture.width * scale, texture.height * scale];
    const x = Math.min(Math.max(lettering.x, width / 2), this.renderer.screen.width - width / 2);
    this.take(texture, { x, y: Math.max(lettering.y, height / 2), width, height }, alpha);
    return width;
  }

  /** The next sprite, centred on the box's spot. */
  private take(texture: Texture, box: Box, alpha: number, tint = '#ffffff'): Sprite {
    const sprite =
      this.root.children[this.used++] ?? this.root.addChild(new Sprite({ anchor: 0.5 }));
    Object.assign(sprite, {
      texture,
      alpha,
      tint,
      visible: true,
      rotation: 0,
      blendMode: 'normal',
    });
    sprite.position.set(box.x, box.y);
    sprite.scale.set(box.width / texture.width, box.height / texture.height);
    return sprite;
  }

  private pictureOf(name: string): Texture {
    let texture = this.pictures.get(name);
    if (!texture) {
      const { sheet, x, y, width, height } = frameOf(name);
      const frame = new Rectangle(x, y, width, height);
      texture = new Texture({ source: this.sources[sheet], frame });
      this.pictures.set(name, texture);
    }
    return texture;
  }
}

/**
 * Easels are kept and lent again, never destroyed: a browser allows a page only a few WebGL
 * contexts, and destroying one renderer frees pools that the others share.
 */
const idle: Easel[] = [];

let lending: Promise<unknown> = Promise.resolve();

/** Borrowers take turns, so that those who leave while the first easel is built add no more. */
export function borrowEasel(
  sheets: readonly SheetName[],
  borrower: (easel: Easel) => void,
): Promise<void> {
  const loan = lending.then(async () => {
    const easel = idle.pop() ?? (await buildEasel());
    try {
      await inTime(Promise.all([easel.load(sheets), loadFonts()]));
    } catch (cause) {
      idle.push(easel);
      throw cause;
    }
    borrower(easel);
  });
  lending = loan.catch(() => undefined);
  return loan;
}

async function buildEasel(): Promise<Easel> {
  const renderer = await autoDetectRenderer({
    preference: hasGraphicsCard() ? ['webgl', 'canvas'] : ['canvas'],
    backgroundAlpha: 0,
    skipExtensionImports: true,
  });
  // Nothing here is drawn by Pixi's own clock, which would keep an idle page awake.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  return new Easel(renderer);
}

export function returnEasel(easel: Easel): void {
  easel.clear();
  easel.canvas.remove();
  idle.push(easel);
}
