import { currentRuleset as rules } from '@chaosforge/content';
import { issuePracticeTicket, secretFromSeed } from '@chaosforge/replay';
import { PHONE } from '../../test/browser/visit.js';

export const SIZES = {
  // What a browser's own bars leave of a 390×844 screen.
  phone: { ...PHONE, viewport: { width: 390, height: 664 } },
  landscape: { ...PHONE, viewport: { width: 844, height: 390 } },
  laptop: { viewport: { width: 1366, height: 768 } },
};

export function opening(seed: string, chapter: number) {
  const secret = secretFromSeed(rules, seed);
  return { ticket: issuePracticeTicket({ rules, chapter, secret }).ticket, secret, actions: [] };
}
