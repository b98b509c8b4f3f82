// Loaded into each server that is measured, so that it can be asked what CPU time it has used.
process.on('message', (message) => message === 'cpu' && process.send(process.cpuUsage()));
