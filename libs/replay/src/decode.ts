import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

export interface Decoded {
  /** With U+FFFD for whatever could not be read. */
  readonly text: string;
  /** Why the text cannot be trusted, to follow the name of its source. Null if it is sound. */
  readonly fault: string | null;
}

/** A user's bytes as text: UTF-8, unless a byte order mark says UTF-16. Nothing is guessed. */
export function decodeText(bytes: Uint8Array): Decoded {
  const text = legacyHookDecode(bytes);
  // Zero bytes are valid UTF-8, but only UTF-16 without its mark, or UTF-32, puts them in text.
  const at = text.search(/[\0\uFFFD]/);
  if (at < 0) return { text, fault: null };
  const line = text.slice(0, at).split('\n').length;
  return {
    text,
    fault: `is not valid UTF-8, or UTF-16 with a byte order mark, at line ${line}. Save it as UTF-8.`,
  };
}
