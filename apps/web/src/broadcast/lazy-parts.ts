import { lazyPart } from '@/ui/lazy-part';

// A race's page is within its budget of script only if these wait for the first battle.

export const Controls = lazyPart(async () => (await import('./controls')).Controls);
export const Finale = lazyPart(async () => (await import('./finale')).Finale);
export const FloorScreen = lazyPart(async () => (await import('./floor-screen')).FloorScreen);
export const FloorWinners = lazyPart(async () => (await import('./floor-winners')).FloorWinners);
export const Lane = lazyPart(async () => (await import('./lane')).Lane);
