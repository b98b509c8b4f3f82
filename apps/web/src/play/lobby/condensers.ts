import { currentRuleset } from '@chaosforge/content';
import { POSITIONS } from '@chaosforge/engine';

/** The positions that make a win pay Ochl. */
export const CONDENSERS = POSITIONS.filter((name) => currentRuleset.positions[name].condenses);
