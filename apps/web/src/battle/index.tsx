'use client';

import dynamic from 'next/dynamic';
import { preloadStage } from '../stage/stage';
import { Loading } from '../ui/notice';
import { battleSettings } from './settings';

/** The panel and Pixi are fetched only when a battle is first shown. */
export const BattlePanel = dynamic(async () => (await import('./panel')).BattlePanel, {
  ssr: false,
  loading: () => <Loading />,
});

export function preloadBattle(): void {
  // A failure here is met again, and shown, when the battle needs it.
  import('./panel').catch(() => undefined);
  if (!battleSettings().alwaysSkip) preloadStage();
}
