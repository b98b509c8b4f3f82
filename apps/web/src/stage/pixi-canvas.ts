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
import { SHEETS, frameOf, type SheetName } from '../art/atlas';
import type { Box, DrawTarget, TextOptions, SpriteOptions } from './draw-target';
import type { Area } from './formation';
import { TextTextures, loadFonts } from './text-textures';

const RESOLUTION_MAX = 2;

async function sourceOf(sheet: SheetName): Promise<ImageSource> {
  const image = new Image();
  image.src = SHEETS[sheet].src;
  await image.decode();
  const resource = await createImageBitmap(image);
  return new ImageSource({ resource, autoGenerateMipmaps: true });
}

/** Without a graphics card, a browser still offers WebGL, in software that is far slower than its 2D canvas. */
function hasGraphicsCard(): boolean {
  const gl = document.createElement('canvas').getContext('webgl');
  if (!gl) return false;
  const masked = gl.getParameter(gl.RENDERER) === 'WebKit WebGL';
  const unmasked = masked ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  const name = String(gl.getParameter(unmasked?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|basic render/i.test(name);
}

/** Draws with a Pixi renderer. Each frame takes its sprites, in order, from one pool. */
export class PixiCanvas implements DrawTarget {
  private readonly root = new Container<Sprite>();
  private readonly pictures = new Map<string, Texture>();
  private readonly texts = new TextTextures(RESOLUTION_MAX);
  private readonly sources: Partial<Record<SheetName, ImageSource>> = {};
  private used = 0;

  constructor(private readonly renderer: Renderer) {}

  get element(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  async load(sheets: readonly SheetName[]): Promise<void> {
    await Promise.all(sheets.map(async (sheet) => (this.sources[sheet] ??= await sourceOf(sheet))));
  }

  resize({ width, height }: Area): void {
    this.renderer.resize(width, height, Math.min(devicePixelRatio, RESOLUTION_MAX));
  }

  paint(painter: (canvas: DrawTarget) => void): void {
    this.used = 0;
    painter(this);
    for (const spare of this.root.children.slice(this.used)) {
      spare.visible = false;
      spare.texture = Texture.EMPTY;
    }
    this.renderer.render(this.root);
    this.texts.endFrame();
  }

  clear(): void {
    this.paint(() => undefined);
    this.texts.endFrame(0);
  }

  drawSprite(picture: string, options: SpriteOptions): void {
    const { x, y, size, height = size, radians = 0, alpha = 1, tint, glow } = options;
    if (alpha <= 0 || size <= 0) return;
    const sprite = this.take(this.pictureOf(picture), { x, y, width: size, height }, alpha, tint);
    sprite.rotation = radians;
    if (glow) sprite.blendMode = 'add';
  }

  fill({ x, y, width, height }: Box, colour: string, alpha = 1): void {
    if (width <= 0) return;
    this.take(Texture.WHITE, { x: x + width / 2, y: y + height / 2, width, height }, alpha, colour);
  }

  drawText(text: string, options: TextOptions): number {
    const { scale = 1, alpha = 1 } = options;
    const texture = this.texts.textureOf(text, options);
    const [width, height] = [texture.width * scale, texture.height * scale];
    const x = Math.min(Math.max(options.x, width / 2), this.renderer.screen.width - width / 2);
    this.take(texture, { x, y: Math.max(options.y, height / 2), width, height }, alpha);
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
 * Canvases are pooled, never destroyed: a browser allows a page only a few WebGL
 * contexts, and destroying one renderer frees pools that the others share.
 */
const idle: PixiCanvas[] = [];

let queue: Promise<unknown> = Promise.resolve();

/** Callers queue, so that those who leave while the first canvas is created cause no others to be. */
export function acquireCanvas(
  sheets: readonly SheetName[],
  onAcquired: (pixi: PixiCanvas) => void,
): Promise<void> {
  const acquired = queue.then(async () => {
    const pixi = idle.pop() ?? (await createCanvas());
    try {
      await inTime(Promise.all([pixi.load(sheets), loadFonts()]));
    } catch (cause) {
      idle.push(pixi);
      throw cause;
    }
    onAcquired(pixi);
  });
  queue = acquired.catch(() => undefined);
  return acquired;
}

async function createCanvas(): Promise<PixiCanvas> {
  const renderer = await autoDetectRenderer({
    preference: hasGraphicsCard() ? ['webgl', 'canvas'] : ['canvas'],
    backgroundAlpha: 0,
    skipExtensionImports: true,
  });
  // Nothing here is drawn by Pixi's own clock, which would keep an idle page awake.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  return new PixiCanvas(renderer);
}

export function releaseCanvas(pixi: PixiCanvas): void {
  pixi.clear();
  pixi.element.remove();
  idle.push(pixi);
}
