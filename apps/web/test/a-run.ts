import { currentRuleset as rules } from '@chaosforge/content';
import { drawKeys, issuePracticeTicket, secretFromText } from '@chaosforge/replay';
import { restored } from '@/play/run/progress';
import { newSave } from '@/play/run/save-format';
import { SaveStorage } from '@/play/run/save-storage';
import { BrowserStorage } from '@/storage/browser-storage';

const SECRET = secretFromText('test');
const { ticket } = issuePracticeTicket({ rules, chapter: 1, secret: SECRET });
export const SECRETS = { ticket, secret: SECRET };
const PLAYER = 'ann';

/** The start of a chapter I run. A ranked one is saved without its secret. */
export function aRun({ ranked = false, ...change } = {}) {
  const secret = ranked ? null : SECRET;
  return restored(
    newSave({
      ticket: { ...ticket, playerId: PLAYER, ...change },
      secret,
      keys: drawKeys(SECRETS, []),
    }),
  );
}

export function webStorageOn(stored: Map<string, string>) {
  return {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => void stored.set(key, text),
    removeItem: (key) => void stored.delete(key),
    key: (index) => [...stored.keys()][index] ?? null,
    get length() {
      return stored.size;
    },
  };
}

/** One tab's view of a browser whose `localStorage` is `stored`. */
export function aTab(stored = new Map<string, string>(), session = new Map<string, string>()) {
  const [local, own] = [webStorageOn(stored), webStorageOn(session)];
  return new BrowserStorage(
    () => local,
    () => own,
  );
}

export function aSaveStorage(stored = new Map<string, string>()) {
  const storage = aTab(stored);
  storage.signedInAs(PLAYER);
  return { saves: new SaveStorage(storage), stored };
}

export const TO_BACK = { type: 'row', member: 0, row: 'back' } as const;
