/** The chapter whose seal a player needs to enter. */
export const DAILY_SEAL = 1;
