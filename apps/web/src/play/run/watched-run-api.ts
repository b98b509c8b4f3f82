import { RunApi, type RunStatusUpdate } from '@chaosforge/client';
import { WatchRun } from '@chaosforge/client/runs';
import { request } from '@/api/request';
import { subscribe } from '@/api/subscribe';

/** The run protocol, and the updates that the server pushes over the page's socket. */
export class WatchedRunApi extends RunApi {
  watch(id: string, onUpdate: (update: RunStatusUpdate) => void): () => void {
    return subscribe(WatchRun, { id }, { next: ({ runUpdated }) => onUpdate(runUpdated) });
  }
}

export const runApi = new WatchedRunApi(request);
