const FIRST_MS = 400;
const LONGEST_MS = 8_000;

/** Doubles with each try, and is spread so that clients do not all come back at once. */
export function backoffMs(tries: number): number {
  return Math.min(LONGEST_MS, FIRST_MS * 2 ** tries) * (0.5 + Math.random() / 2);
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
