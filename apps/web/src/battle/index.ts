import { preloadStage } from '../stage/stage';
import { battleSettings } from './settings';

/** Fetches Pixi and its pictures ahead of the first fight, unless this player skips them all. */
export function preloadBattle(): void {
  if (!battleSettings().alwaysSkip) preloadStage();
}
