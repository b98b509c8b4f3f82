interface Stream {
  write(text: string): unknown;
}

export interface Streams {
  readonly stdout: Stream;
  readonly stderr: Stream;
}

/** Results go to standard output, and everything else to standard error. */
export class Terminal {
  constructor(
    private readonly streams: Streams,
    private readonly json = false,
  ) {}

  /** One result: `value` as a line of JSON under `--json`, and otherwise the lines of `text`. */
  print(value: unknown, text: string | readonly string[]): void {
    const lines = this.json ? [JSON.stringify(value)] : [text].flat().map(printable);
    this.streams.stdout.write(`${lines.join('\n')}\n`);
  }

  note(line: string): void {
    this.streams.stderr.write(`${printable(line)}\n`);
  }
}

/** Text from a file or a server must not move the cursor, or forge a line of ours. */
function printable(line: string): string {
  return line.replace(/\p{Cc}+/gu, ' ');
}
