import { Readable } from 'node:stream';
import { overLimit } from '@chaosforge/domain/refusals';
import { MINUTE_MS } from '@chaosforge/platform';

/** How long a reader may take over one piece. */
export const STALL_MS_MAX = MINUTE_MS;

/** Long answers of one kind, of which a process sends only so many at once. */
export class Downloads {
  private underWay = 0;

  constructor(
    private readonly things: string,
    private readonly atOnceMax: number,
  ) {}

  /**
   * Each piece is made when the reader is ready for it, and a reader who stalls is cut off.
   * `takeShare` may refuse this reader, or gives the function to call at the end.
   */
  start(pieces: AsyncIterable<string>, takeShare?: () => () => void): Readable {
    if (this.underWay >= this.atOnceMax) {
      const message = `At most ${this.atOnceMax} ${this.things} can be exported at once.`;
      throw overLimit('exports', this.atOnceMax, message);
    }
    const releaseShare = takeShare?.();
    let stall: NodeJS.Timeout | undefined;
    async function* watched(): AsyncGenerator<string> {
      for await (const piece of pieces) {
        stall = setTimeout(() => stream.destroy(), STALL_MS_MAX).unref();
        yield piece;
        clearTimeout(stall);
      }
    }
    const stream = Readable.from(watched(), { objectMode: false });
    this.underWay += 1;
    return stream.once('close', () => {
      clearTimeout(stall);
      releaseShare?.();
      this.underWay -= 1;
    });
  }
}
