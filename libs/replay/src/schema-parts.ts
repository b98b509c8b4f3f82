import * as z from 'zod';

// Zod would otherwise try `eval`, which a page under a strict CSP reports as a violation.
z.config({ jitless: true });

export const INT_MAX = 2_147_483_647;

export const between = (min: number, max: number): z.ZodInt => z.int().min(min).max(max);
export const hex = (bytes: number): z.ZodString =>
  z
    .string()
    .regex(new RegExp(`^[0-9a-f]{${bytes * 2}}$`), `expected ${bytes * 2} lower-case hex digits`);

export const name = z.string().regex(/^[\w-]{1,64}$/, 'expected 1 to 64 letters, digits, _ or -');
export const count = between(0, INT_MAX);
export const receipt = z.strictObject({ keyId: name, signature: hex(64) });

const MESSAGE_CHARS_MAX = 300;

/** The first fault, with where it is: `actions[3].offer: expected number`. */
export function explain({ issues: [issue] }: z.ZodError, root: readonly PropertyKey[]): string {
  const path = z.core.toDotPath([...root, ...(issue?.path ?? [])]);
  const fault = (issue?.message ?? 'invalid').replace(/^Invalid input: /, '');
  return `${path || 'the top level'}: ${fault}`.slice(0, MESSAGE_CHARS_MAX);
}
