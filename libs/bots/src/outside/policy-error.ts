/** A fault of somebody's own policy, and not of Chaosforge. Its message names the cause. */
export class PolicyError extends Error {
  override readonly name = 'PolicyError';
}

const EXCERPT_CHARS = 200;

export function excerptOf(text: string): string {
  return text.length > EXCERPT_CHARS ? `${text.slice(0, EXCERPT_CHARS)}…` : text;
}
