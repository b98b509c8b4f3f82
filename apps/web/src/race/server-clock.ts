/**
 * The server's time, as an offset from `performance.now()`, which no setting of the device moves.
 * A stamp was made before it arrived and after it was asked for, so each one bounds the offset.
 */
export class ServerClock {
  private offsetMs = -Infinity;

  readonly now = (): number => performance.now() + this.offsetMs;

  /** `askedAt` is by `performance.now()`. A pushed message has none, and may be any age. */
  observe(stamp: string, askedAt = -Infinity): void {
    const serverMs = Date.parse(stamp);
    const [least, most] = [serverMs - performance.now(), serverMs - askedAt];
    this.offsetMs = Math.min(Math.max(this.offsetMs, least), most);
  }
}
