// `chaosforge/client`. Every name here is promised to stay, and is listed in docs/bots.md.
export { ApiError } from './errors.js';
export { CreateBot } from './generated/command.js';
export { RaceSeat } from './race-seat.js';
export { RankedRun } from './ranked-run.js';
export { connect } from './transport.js';

export type { ErrorCode } from './errors.js';
export type { Requester } from './operation.js';
export type { RaceFinish } from './race-seat.js';
