/** The CPU time that this process spends on a task, with that of its compiler and collector. */
export function cpuMsOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The cost of one call, over as many as fill so long. */
export function meanCpuMsOf(work, durationMs) {
  let calls = 0;
  const until = performance.now() + durationMs;
  const total = cpuMsOf(() => {
    for (; performance.now() < until; calls++) work();
  });
  return total / calls;
}
