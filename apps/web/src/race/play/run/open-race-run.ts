import { RunStore } from '@/play/run/run-store';
import { SaveStorage } from '@/play/run/save-storage';
import type { BrowserStorage } from '@/storage/browser-storage';
import { saveOfLog } from './race-log';
import type { RaceRunApi } from './race-run-api';

/** A racer's run as this browser saved it, or else as the server has it. */
export async function openRaceRun(
  storage: BrowserStorage,
  api: RaceRunApi,
  runId: string,
): Promise<RunStore> {
  const saves = new SaveStorage(storage, storage.player, 'race');
  // A player has one seat, so any other race that is saved here is over for them.
  saves.keepOnly(runId);
  const saved = saves.load(runId);
  if (saved !== null && typeof saved !== 'string') return new RunStore(saves, saved);
  saves.remove(runId);
  return new RunStore(saves, saves.add(saveOfLog(await api.read(runId))));
}
