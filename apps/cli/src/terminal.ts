interface Stream {
  /** False asks the writer to wait for `drain`. */
  write(text: string): unknown;
  once?(event: 'drain', listener: () => void): unknown;
  readonly isTTY?: boolean;
}

const BAR_WIDTH = 40;

export interface Streams {
  readonly stdout: Stream;
  readonly stderr: Stream;
}

/** Results go to standard output, and everything else to standard error. */
export class Terminal {
  constructor(
    private readonly streams: Streams,
    readonly json = false,
  ) {}

  /** One result: `value` as a line of JSON under `--json`, and otherwise the lines of `text`. */
  print(value: unknown, text: string | readonly string[]): void {
    const lines = this.json ? [JSON.stringify(value)] : [text].flat().map(printable);
    this.streams.stdout.write(`${lines.join('\n')}\n`);
  }

  /** Writes text no faster than it is read, and drops control characters other than line ends. */
  async stream(chunks: AsyncIterable<string>): Promise<void> {
    const { stdout } = this.streams;
    for await (const chunk of chunks) {
      if (stdout.write(chunk.replace(/[^\r\n]+/g, printable)) !== false) continue;
      await new Promise<void>((resolve) => stdout.once?.('drain', resolve));
    }
  }

  note(line: string): void {
    this.streams.stderr.write(`${printable(line)}\n`);
  }

  /** Takes the share that is done. A terminal gets one bar redrawn, and a log a line each tenth. */
  progressBar(): (share: number) => void {
    const { stderr } = this.streams;
    const step = stderr.isTTY ? 1 : 10;
    let shown = 0;
    return (share) => {
      const percent = Math.floor(Math.round(share * 1000) / 10 / step) * step;
      if (percent === shown) return;
      shown = percent;
      const bar = '#'.repeat((percent * BAR_WIDTH) / 100).padEnd(BAR_WIDTH, '.');
      stderr.write(`[${bar}] ${percent}%${stderr.isTTY && percent < 100 ? '\r' : '\n'}`);
    };
  }
}

/** Text from a file or a server must not move the cursor, or forge a line of ours. */
function printable(line: string): string {
  return line.replace(/\p{Cc}+/gu, ' ');
}
