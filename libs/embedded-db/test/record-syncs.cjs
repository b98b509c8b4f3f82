// Preloaded into a server, it keeps in the folder DISK what a power cut would be sure to leave: each
// file's bytes, and each folder's entries, as they were when last synced.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { join } = require('node:path');
const { env } = require('node:process');

// The number of a deleted file is given out again.
function idOf(path) {
  const { ino, birthtimeNs } = fs.statSync(path, { bigint: true });
  return `${ino}-${birthtimeNs}`;
}

fs.fsyncSync = (descriptor) => {
  const path = `/proc/self/fd/${descriptor}`;
  const record = join(env.DISK, idOf(path));
  if (!fs.statSync(path).isDirectory()) return fs.copyFileSync(path, record);
  const entries = fs
    .readdirSync(path, { withFileTypes: true })
    .map((entry) => [entry.name, idOf(join(path, entry.name)), entry.isDirectory()]);
  fs.writeFileSync(record, JSON.stringify(entries));
};
syncBuiltinESMExports();
