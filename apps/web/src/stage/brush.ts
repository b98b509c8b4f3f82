export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A picture from the atlas, centred on a spot. Lengths are CSS pixels. */
export interface Stamp extends Spot {
  readonly size: number;
  /** Its height, where that differs from `size`. */
  readonly height?: number;
  readonly radians?: number;
  readonly alpha?: number;
  readonly tint?: string;
  /** Adds its light to what lies under it. */
  readonly glow?: boolean;
}

export interface Box extends Spot {
  readonly width: number;
  readonly height: number;
}

export interface Lettering extends Spot {
  readonly size: number;
  readonly colour: string;
  readonly alpha?: number;
  /** Enlarges it without drawing the letters anew. */
  readonly scale?: number;
  /** Longer text is narrowed a little, and then cut short. */
  readonly widthMax?: number;
  readonly display?: boolean;
}

/** All that a scene can do. Each frame is painted from nothing, back to front. */
export interface Brush {
  stamp(picture: string, stamp: Stamp): void;
  /** `box` is placed by its top left corner. */
  fill(box: Box, colour: string, alpha?: number): void;
  /** Outlined text, centred on its spot but kept on the stage. Gives the width that it took. */
  write(text: string, lettering: Lettering): number;
}
