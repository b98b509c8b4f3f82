import { lazy } from 'react';
import { inTime } from '@/api/waits';

// A race's page is within its budget of script only if these wait for the first battle.

export const Controls = lazy(async () => ({
  default: (await inTime(import('./controls'))).Controls,
}));
export const Finale = lazy(async () => ({ default: (await inTime(import('./finale'))).Finale }));
export const FloorScreen = lazy(async () => ({
  default: (await inTime(import('./floor-screen'))).FloorScreen,
}));
export const FloorWinners = lazy(async () => ({
  default: (await inTime(import('./floor-winners'))).FloorWinners,
}));
export const Lane = lazy(async () => ({ default: (await inTime(import('./lane'))).Lane }));
