/** The ruleset of new runs. It stands alone, so that a page can know it and load no ruleset. */
export const CURRENT_RULESET_ID = 2;
