// Loaded into a command that runs with --expose-gc. At each line of progress it collects the garbage
// and notes what is left, since the size of a process mostly shows how long V8 has put that off.

let heldBytes = 0;

const write = process.stderr.write.bind(process.stderr);
process.stderr.write = (...args) => {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  heldBytes = Math.max(heldBytes, heapUsed + external);
  return write(...args);
};

process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  console.log(JSON.stringify({ cpuSeconds: (user + system) / 1e6, megabytes: heldBytes / 1e6 }));
});
