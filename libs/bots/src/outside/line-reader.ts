import type { Readable } from 'node:stream';

/** The longest action, a `pack` of a full satchel, takes under 2,000. */
export const LINE_CHARS_MAX = 65_536;

/**
 * Reads a line when one is wanted. `readline` would take in all that a program prints, and a line
 * of any length.
 */
export class LineReader {
  /** Of the last line that was read, from 1. */
  number = 0;
  /** What has come since the last line's end. */
  rest = '';
  private readonly chunks: AsyncIterator<string, undefined>;

  constructor(stream: Readable) {
    // Node throws away the output of a child that has exited, unless somebody is listening for it.
    stream.on('readable', () => undefined);
    this.chunks = stream.setEncoding('utf8')[Symbol.asyncIterator]();
  }

  /**
   * The next line that is not blank, without a byte order mark, a carriage return or outer spaces.
   * It is null at the end, and longer than `LINE_CHARS_MAX` if it was cut off.
   */
  async next(): Promise<string | null> {
    for (;;) {
      const end = this.rest.indexOf('\n');
      if (end < 0 && this.rest.length <= LINE_CHARS_MAX && (await this.fill())) continue;
      if (this.rest === '') return null;
      const line = end < 0 ? this.rest : this.rest.slice(0, end);
      this.rest = this.rest.slice(line.length + 1);
      this.number++;
      if (line.length > LINE_CHARS_MAX) return line;
      if (line.trim()) return line.trim();
    }
  }

  private async fill(): Promise<boolean> {
    const { value = '', done } = await this.chunks.next();
    this.rest += value;
    return !done;
  }
}
