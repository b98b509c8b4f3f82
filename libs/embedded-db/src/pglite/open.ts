import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncDescriptor } from '../disk.js';

/** The part of Emscripten's file system for Node that its types leave out. */
interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd: number }) => number };
  /** Turns Node's errors into those that PostgreSQL can read. */
  tryFSOperation(operation: () => void): void;
}

/** PGlite's own files have no `fsync`, and Emscripten then reports that each one succeeded. */
class SyncingFiles extends NodeFS {
  override async init(...given: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...given);
    emscriptenOpts.preRun?.push(({ NODEFS }) => {
      const files = NODEFS as unknown as NodeFileSystem;
      files.stream_ops.fsync = ({ nfd }) => {
        files.tryFSOperation(() => syncDescriptor(nfd));
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}

/** Opens a cluster so that a commit returns only once it is on the disk. */
export function openDurably(cluster: string): Promise<PGlite> {
  return PGlite.create({
    fs: new SyncingFiles(cluster),
    startParams: [
      // -F turns syncing off, and the usual method, fdatasync, does nothing under Emscripten.
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...['-c', 'wal_sync_method=fsync'],
    ],
  });
}
