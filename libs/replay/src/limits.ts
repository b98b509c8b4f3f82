export const ACTIONS_PER_RUN_MAX = 20_000;

/** For a file as it is stored, and again once it is unpacked. */
export const REPLAY_BYTES_MAX = 4 * 1024 * 1024;
