export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** A picture from the atlas, centred on a spot. Lengths are CSS pixels. */
export interface SpriteOptions extends Pixel {
  readonly size: number;
  /** Its height, where that differs from `size`. */
  readonly height?: number;
  readonly radians?: number;
  readonly alpha?: number;
  readonly tint?: string;
  /** Adds its light to what lies under it. */
  readonly glow?: boolean;
}

export interface Box extends Pixel {
  readonly width: number;
  readonly height: number;
}

export interface TextOptions extends Pixel {
  readonly size: number;
  readonly colour: string;
  readonly alpha?: number;
  /** Enlarges it without drawing the letters anew. */
  readonly scale?: number;
  /** Longer text is narrowed a little, and then cut short. */
  readonly widthMax?: number;
  readonly display?: boolean;
}

/** What a painter draws on. Each frame is painted from nothing, back to front. */
export interface DrawTarget {
  drawSprite(picture: string, options: SpriteOptions): void;
  /** `box` is placed by its top left corner. */
  fill(box: Box, colour: string, alpha?: number): void;
  /** Outlined text, centred on its spot but kept on the stage. Gives the width that it took. */
  drawText(text: string, options: TextOptions): number;
}
