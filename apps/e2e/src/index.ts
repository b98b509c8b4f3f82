export { describeInBrowser, launchBrowser, screenshot } from './browser.js';
export { chaosforge, serve, type Served } from './chaosforge.js';
export { eventually } from './eventually.js';
export { graphql } from './graphql.js';
export { Program, scratchFolder } from './program.js';
