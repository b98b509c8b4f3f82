/** PostgreSQL's wire protocol, as far as serving PGlite on a port needs it. */

const HEADER_BYTES = 5;

/** One whole message: a type letter, a length and a body. */
export type Message = Buffer;

export const typeOf = (message: Message): string => message.toString('latin1', 0, 1);
export const bodyOf = (message: Message): Buffer => message.subarray(HEADER_BYTES);

/** Strings are written with the zero byte that ends them. */
export function message(type: string, ...parts: (string | Buffer)[]): Message {
  const body = parts.map((part) => (typeof part === 'string' ? Buffer.from(`${part}\0`) : part));
  const whole = Buffer.concat([Buffer.alloc(HEADER_BYTES, type), ...body]);
  whole.writeInt32BE(whole.length - 1, 1);
  return whole;
}

export function int32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

export function fatal(code: string, text: string): Message {
  return message('E', 'SFATAL', 'VFATAL', `C${code}`, `M${text}`, '');
}

/** The first `count` zero-ended strings, and the bytes that follow them. */
export function readStrings(bytes: Buffer, count: number): { strings: string[]; rest: Buffer } {
  const strings: string[] = [];
  let rest = bytes;
  while (strings.length < count && rest.includes(0)) {
    const end = rest.indexOf(0);
    strings.push(rest.toString('utf8', 0, end));
    rest = rest.subarray(end + 1);
  }
  return { strings, rest };
}

export function splitMessages(bytes: Buffer): Message[] {
  const messages: Message[] = [];
  for (let start = 0; start < bytes.length;) {
    const end = start + 1 + bytes.readInt32BE(start + 1);
    messages.push(bytes.subarray(start, end));
    start = end;
  }
  return messages;
}

/** The client has left, or has sent what no client would. */
export class ConnectionEnded extends Error {}

/** Cuts a stream into messages. It reads only when asked, which slows a client that sends too fast. */
export class MessageReader {
  private pending: Buffer = Buffer.alloc(0);

  constructor(private readonly chunks: AsyncIterator<Buffer, unknown>) {}

  /** The body of a connection's opening message, which alone has no type letter. */
  async opening(bytesMax: number): Promise<Buffer> {
    return (await this.frame(0, bytesMax)).subarray(4);
  }

  next(bytesMax: number): Promise<Message> {
    return this.frame(1, bytesMax);
  }

  private async frame(lengthAt: number, bytesMax: number): Promise<Buffer> {
    await this.fill(lengthAt + 4);
    const length = this.pending.readInt32BE(lengthAt);
    if (length < 4 || length > bytesMax) throw new ConnectionEnded();
    await this.fill(lengthAt + length);
    const frame = this.pending.subarray(0, lengthAt + length);
    this.pending = this.pending.subarray(frame.length);
    return frame;
  }

  private async fill(bytes: number): Promise<void> {
    const parts = [this.pending];
    for (let held = this.pending.length; held < bytes;) {
      const chunk = await this.chunks.next().catch(() => undefined);
      if (!chunk || chunk.done) throw new ConnectionEnded();
      parts.push(chunk.value);
      held += chunk.value.length;
    }
    if (parts.length > 1) this.pending = Buffer.concat(parts);
  }
}
