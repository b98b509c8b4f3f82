import { currentRuleset as rules } from '@chaosforge/content';
import { drawKeys, issuePracticeTicket, secretFromSeed } from '@chaosforge/replay';
import { restored } from '@/play/run/progress';
import { newSave } from '@/play/run/save-format';
import { Shelf } from '@/play/run/shelf';

export const SECRET = secretFromSeed('test');

/** The start of a chapter I run. A ranked one is saved without its secret. */
export function aRun({ ranked = false, ...change } = {}) {
  const { ticket } = issuePracticeTicket({ rules, chapter: 1, secret: SECRET });
  const secret = ranked ? null : SECRET;
  return restored(
    newSave({ ticket: { ...ticket, ...change }, secret, keys: drawKeys(SECRET, []) }),
  );
}

export function aShelf(stored = new Map<string, string>()) {
  const shelf = new Shelf(() => ({
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => void stored.set(key, text),
    removeItem: (key) => void stored.delete(key),
  }));
  return { shelf, stored };
}

export const TO_BACK = { type: 'row', member: 0, row: 'back' } as const;
