export { describeInBrowser, launchBrowser, screenshot } from './browser.js';
export { BIN, chaosforge, serve, type Served } from './chaosforge.js';
export { eventually } from './eventually.js';
export { graphql } from './graphql.js';
export { Program, scratchFolder } from './program.js';
