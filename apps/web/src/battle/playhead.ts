import { TICKS_PER_SECOND } from '@chaosforge/engine';
import { useSyncExternalStore } from 'react';

/** A time in ticks that can be watched. */
export interface Clock {
  readonly now: () => number;
  readonly subscribe: (listener: () => void) => () => void;
  /** Keeps time from running until the returned function is called. Seeking still works. */
  readonly hold: () => () => void;
}

/** After a stall or a hidden tab, play goes on from where it stood. */
const FRAME_MS_MAX = 250;

/** A clock that runs from `start` to `end` while anything watches it. */
export class Playhead implements Clock {
  /** The latest time that it has been at. */
  furthest: number;
  private time: number;
  private speed = 1;
  private running = false;
  private frame: number | undefined;
  private lastFrameMs: number | undefined;
  private readonly holds = new Set<object>();
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly start: number,
    public end: number,
    /** A live run's end moves on. At such an end the playhead waits, and does not stop. */
    private growing = false,
  ) {
    this.time = this.furthest = start;
  }

  get playing(): boolean {
    return this.running;
  }

  get ended(): boolean {
    return this.time >= this.end;
  }

  private get finished(): boolean {
    return this.ended && !this.growing;
  }

  /** What `toggle` would do. */
  get nextAction(): 'pause' | 'play' | 'restart' {
    if (this.running) return 'pause';
    return this.finished ? 'restart' : 'play';
  }

  readonly now = (): number => this.time;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    this.schedule();
    return () => {
      this.listeners.delete(listener);
      this.schedule();
    };
  };

  readonly hold = (): (() => void) => {
    const hold = {};
    this.holds.add(hold);
    this.schedule();
    return () => {
      this.holds.delete(hold);
      this.schedule();
    };
  };

  play(): void {
    this.running = true;
    this.seek(this.finished ? this.start : this.time);
  }

  pause(): void {
    this.running = false;
    this.seek(this.time);
  }

  toggle(): void {
    if (this.running) this.pause();
    else this.play();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
  }

  extendTo(end: number, growing: boolean): void {
    this.end = end;
    this.growing = growing;
    this.seek(this.time);
  }

  seek(time: number): void {
    this.time = Math.min(Math.max(time, this.start), this.end);
    this.furthest = Math.max(this.furthest, this.time);
    if (this.finished) this.running = false;
    this.schedule();
    for (const listener of this.listeners) listener();
  }

  private schedule(): void {
    if (this.running && !this.ended && this.listeners.size > 0 && this.holds.size === 0) {
      this.frame ??= requestAnimationFrame(this.advance);
    } else {
      if (this.frame !== undefined) cancelAnimationFrame(this.frame);
      this.frame = this.lastFrameMs = undefined;
    }
  }

  private readonly advance = (nowMs: number): void => {
    const elapsedMs = Math.min(nowMs - (this.lastFrameMs ?? nowMs), FRAME_MS_MAX);
    this.frame = undefined;
    this.lastFrameMs = nowMs;
    this.seek(this.time + (elapsedMs / 1000) * TICKS_PER_SECOND * this.speed);
  };
}

/** Something read off a clock. The component renders again only when that value changes. */
export function useClock<Value extends string | number | boolean | null>(
  clock: Clock,
  read: (time: number) => Value,
): Value {
  const snapshot = (): Value => read(clock.now());
  return useSyncExternalStore(clock.subscribe, snapshot, snapshot);
}
