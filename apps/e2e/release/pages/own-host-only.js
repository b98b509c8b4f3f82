// Loaded into a server under test. It stops a `fetch` to any other host, and says so.
const realFetch = globalThis.fetch;

globalThis.fetch = (input, options) => {
  const url = new URL(input.url ?? input);
  if (url.hostname === '127.0.0.1' || url.hostname === '') return realFetch(input, options);
  console.log(`Fetched from another host: ${url.href}`);
  return Promise.reject(new Error('Only this machine may be asked.'));
};
