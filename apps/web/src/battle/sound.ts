import { battleSettings } from './settings';

/**
 * ZzFX parameters: volume, randomness, frequency, attack, sustain, release, wave, curve, slide,
 * change of slide, pitch jump, time of the jump, repeat time, noise.
 */
const CUES = {
  thrown: [0.7, 0, 150, 0.005, 0.02, 0.09, 1, 1.6, -6, 0, 0, 0, 0, 1.4],
  shot: [0.5, 0, 620, 0.002, 0.01, 0.07, 1, 1.2, -38, 0, 0, 0, 0, 0.4],
  cast: [0.45, 0, 330, 0.02, 0.04, 0.16, 0, 1.4, 9, 0, 110, 0.05],
  weak: [0.7, 0, 260, 0.004, 0.04, 0.16, 2, 1.5, -4, 0, 260, 0.03, 0, 0.8],
  block: [0.5, 0, 980, 0.002, 0.01, 0.16, 1, 2.4, 0, 0, -240, 0.02, 0, 0.1],
  heal: [0.35, 0, 523, 0.03, 0.06, 0.2, 0, 1, 0, 0, 136, 0.07],
  skill: [0.5, 0, 392, 0.04, 0.12, 0.3, 0, 1.3, 0, 0, 196, 0.08, 0.1],
  jam: [0.5, 0, 110, 0.005, 0.08, 0.1, 2, 2, 0, 0, -20, 0.05, 0.06, 0.6],
  fall: [0.7, 0, 190, 0.01, 0.06, 0.3, 1, 1.4, -3, 0, 0, 0, 0, 0.7],
  roar: [0.9, 0, 68, 0.06, 0.3, 0.5, 2, 1.8, 0.3, 0, 0, 0, 0.07, 1.1],
  break: [0.6, 0, 1300, 0.002, 0.03, 0.22, 4, 1.6, -4, 0, 0, 0, 0.04, 2],
  condense: [0.4, 0, 880, 0.01, 0.14, 0.25, 0, 1.6, 0, 0, 220, 0.05, 0.06],
  victory: [0.6, 0, 392, 0.02, 0.36, 0.45, 1, 1.1, 0, 0, 131, 0.11, 0.12],
  defeat: [0.6, 0, 262, 0.03, 0.45, 0.6, 1, 1.1, 0, 0, -42, 0.2, 0.22],
  buy: [0.45, 0, 988, 0.002, 0.04, 0.14, 1, 1.6, 0, 0, 330, 0.05],
  sell: [0.45, 0, 1175, 0.002, 0.04, 0.14, 1, 1.6, 0, 0, -295, 0.05],
  place: [0.5, 0, 170, 0.002, 0.01, 0.06, 0, 1.5, -8, 0, 0, 0, 0, 0.5],
  merge: [0.5, 0, 440, 0.01, 0.14, 0.25, 1, 1.3, 0, 0, 220, 0.05, 0.07],
  refuse: [0.4, 0, 140, 0.005, 0.08, 0.06, 2, 1, 0, 0, -25, 0.06],
  bless: [0.45, 0, 659, 0.05, 0.2, 0.5, 0, 1, 0, 0, 165, 0.09, 0.11],
  start: [0.5, 0, 523, 0.01, 0.16, 0.2, 1, 1.2, 0, 0, 261, 0.1],
  hurry: [0.6, 0, 880, 0.005, 0.3, 0.12, 1, 1.4, 0, 0, -220, 0.09, 0.18],
  tick: [0.5, 0, 1320, 0.002, 0.02, 0.06, 1, 1.6],
} as const;

export type Cue = keyof typeof CUES;

/** The least time between repeats of a cue, so that ten weapons at once make one sound. */
const REPEAT_GAP_MS = 70;
const PITCH_SPREAD = 0.08;

const samples = new Map<Cue, number[]>();
const lastPlayedMs = new Map<Cue, number>();

export function playCue(cue: Cue): void {
  const { muted, volume } = battleSettings();
  // A browser refuses, with a warning, any sound before the first click or key.
  if (muted || volume === 0 || !navigator.userActivation.hasBeenActive) return;
  const nowMs = performance.now();
  if (nowMs - (lastPlayedMs.get(cue) ?? -Infinity) < REPEAT_GAP_MS) return;
  lastPlayedMs.set(cue, nowMs);
  // The game goes on in silence where there is no audio.
  sound(cue, volume).catch(() => undefined);
}

async function sound(cue: Cue, volume: number): Promise<void> {
  const { ZZFX } = await import('zzfx');
  if (ZZFX.audioContext.state === 'suspended') await ZZFX.audioContext.resume();
  const wave = samples.get(cue) ?? ZZFX.buildSamples(...CUES[cue]);
  samples.set(cue, wave);
  ZZFX.playSamples([wave], volume * 2, 1 + (Math.random() - 0.5) * PITCH_SPREAD);
}
