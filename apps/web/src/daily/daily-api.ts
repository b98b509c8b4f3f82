import type { RunStatus } from '@chaosforge/client/theatre';
import { RUN_SUMMARY, type RunSummary } from '@/boards/board-api';

/** The chapter whose seal a player needs to enter. */
export const DAILY_SEAL = 1;

export interface Attempt extends RunSummary {
  readonly status: RunStatus;
}

export const ATTEMPT = `status ${RUN_SUMMARY}`;

export interface Daily {
  readonly day: string;
  readonly chapter: number;
  readonly endsAt: string;
  readonly secret: string | null;
  readonly myRun: Attempt | null;
  readonly leaderboard: { readonly ruleset: number };
}

export interface DailyAnswer {
  readonly now: string;
  readonly daily: Daily | null;
}

export const DAILY = `query Daily($day: String) {
  now
  daily(day: $day) { day chapter endsAt secret myRun { ${ATTEMPT} } leaderboard { ruleset } }
}`;
