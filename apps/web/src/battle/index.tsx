'use client';

import dynamic from 'next/dynamic';

/** The panel and Pixi are fetched only when a battle is first shown. */
export const BattlePanel = dynamic(async () => (await import('./panel')).BattlePanel, {
  ssr: false,
});

export function preloadBattle(): void {
  // A failure here is met again, and shown, when the battle needs it.
  import('./panel').catch(() => undefined);
}
