// `chaosforge/replay`. Every name here is promised to stay, and is listed in docs/bots.md.
export { currentRuleset, rulesetOf } from '@chaosforge/content';
export {
  checkRaceRecord,
  checkReplay,
  foldCode,
  readRaceRecord,
  readReplay,
  restoreRun,
} from './index.js';
export { actionJsonSchema, replayJsonSchema } from './index.js';
export { playerViewOf, stateJsonSchema } from './view/index.js';

export type { Replay, Setup } from './index.js';
export type { PlayerView } from './view/index.js';
