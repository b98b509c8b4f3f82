export { describeInBrowser, screenshot } from './browser.js';
export { BIN, chaosforge, serve, type Served } from './chaosforge.js';
export { launchBrowser, pauseBetweenPresses } from './chromium.js';
export { eventually } from './eventually.js';
export { graphql } from './graphql.js';
export { Child, inheritedEnv, Program, ROOT, scratchFolder } from './program.js';
