export const ACTIONS_PER_RUN_MAX = 20_000;

/** For a file as it is stored, and again once it is unpacked. */
export const REPLAY_BYTES_MAX = 4 * 1024 * 1024;

/** Room for the most racers, each making the most moves that the referee allows. */
export const RACE_RECORD_BYTES_MAX = 32 * 1024 * 1024;
