import { restored, type Progress } from './progress';
import { decodeSave, encodeSave, type SavedRun, type SaveFault } from './save-format';

/** The browser keeps one run of each kind, so that Practice never displaces a ranked run. */
export const SLOTS = ['ranked', 'practice'] as const;
export type Slot = (typeof SLOTS)[number];

type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

const CURRENT = 'chaosforge.run.current';
const keyOf = (slot: Slot): string => `chaosforge.run.${slot}`;

export function slotOf({ secret }: SavedRun): Slot {
  return secret === null ? 'ranked' : 'practice';
}

/** Saved runs. If storage is full or forbidden, they last as long as the page does. */
export class Shelf {
  private readonly unsaved = new Map<string, string | null>();
  /** Why the last save that was set aside could not be used. */
  fault: SaveFault | null = null;

  constructor(private readonly store: () => Store) {}

  /** Whether every run is safe from a reload. */
  get durable(): boolean {
    return SLOTS.every((slot) => !this.unsaved.has(keyOf(slot)));
  }

  text(slot: Slot): string | null {
    return this.read(keyOf(slot));
  }

  load(slot: Slot): Progress | null {
    const text = this.text(slot);
    if (text === null) return null;
    const save = decodeSave(text);
    const progress = typeof save === 'string' || slotOf(save) !== slot ? null : restored(save);
    if (!progress) {
      this.fault = save === 'newer' ? save : 'damaged';
      this.write(`${keyOf(slot)}.set-aside`, text);
      this.write(keyOf(slot), null);
    }
    return progress;
  }

  save(save: SavedRun): void {
    this.write(keyOf(slotOf(save)), encodeSave(save));
  }

  /** The run that the play page opens on. */
  get current(): Slot | null {
    return SLOTS.find((slot) => slot === this.read(CURRENT)) ?? null;
  }

  set current(slot: Slot | null) {
    this.write(CURRENT, slot);
  }

  private read(key: string): string | null {
    try {
      return this.unsaved.has(key) ? (this.unsaved.get(key) ?? null) : this.store().getItem(key);
    } catch {
      return null;
    }
  }

  private write(key: string, text: string | null): void {
    try {
      if (text === null) this.store().removeItem(key);
      else this.store().setItem(key, text);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, text);
    }
  }
}

export const shelf = new Shelf(() => localStorage);
