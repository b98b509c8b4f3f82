/** The ticks before the first blow, in which the fighters take their places. */
export const OPENING_TICKS = 18;
