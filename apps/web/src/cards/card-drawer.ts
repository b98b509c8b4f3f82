import type { Card } from './card';

const KEPT_MAX = 48;
export const WAITING_MAX = 8;

/**
 * A card costs as much as dozens of pages, and anybody may ask for one. So they are drawn one at a
 * time, few may wait, and the latest are kept. They are kept by what they show, so none can be stale.
 */
export class CardDrawer {
  private readonly kept = new Map<string, Promise<ArrayBuffer>>();
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(private readonly draw: (card: Card) => Promise<ArrayBuffer>) {}

  /** Null if too many are waiting. */
  pngOf(card: Card): Promise<ArrayBuffer> | null {
    const key = JSON.stringify(card);
    const png = this.kept.get(key) ?? this.enqueue(card, key);
    if (!png) return null;
    this.kept.delete(key);
    this.kept.set(key, png);
    for (const oldest of [...this.kept.keys()].slice(0, -KEPT_MAX)) this.kept.delete(oldest);
    return png;
  }

  private enqueue(card: Card, key: string): Promise<ArrayBuffer> | null {
    if (this.waiting >= WAITING_MAX) return null;
    this.waiting++;
    const png = this.last.then(() => this.draw(card)).finally(() => this.waiting--);
    this.last = png.catch(() => this.kept.delete(key));
    return png;
  }
}
