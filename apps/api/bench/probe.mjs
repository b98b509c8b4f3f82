// Loaded into each server that is measured, so that it can be asked what it has used.
process.on('message', (message) => {
  if (message !== 'usage') return;
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  process.send({
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: process.memoryUsage.rss() / 1e6,
    peakMegabytes: (maxRSS * 1024) / 1e6,
  });
});
