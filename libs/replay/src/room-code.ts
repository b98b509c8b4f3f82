/*
 *   roomCodeOf('https://example.org/races/k7qm–2xwd?from=chat')   // 'K7QM2XWD'
 *   formatRoomCode('K7QM2XWD')                                    // 'K7QM-2XWD'
 */
import { foldCode, foldText } from './typed-text.js';

/** Crockford's base 32, which has no I, L, O or U. */
const SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 8;

export function newRoomCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(LENGTH));
  return Array.from(bytes, (byte) => SIGNS.charAt(byte % SIGNS.length)).join('');
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function spelledOut(text: string): string | null {
  const code = foldCode(text, 'code')
    .replace(/^[(<[]+|[)>\].,;!。、]+$/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return new RegExp(`^[${SIGNS}]{${LENGTH}}$`).test(code) ? code : null;
}

const TYPED_CHARS_MAX = 500;

/** The code as it is stored, from a code or a link as it was typed or pasted. Null if it is none. */
export function roomCodeOf(typed: string): string | null {
  if (typed.length > TYPED_CHARS_MAX) return null;
  const text = foldText(unescaped(typed));
  const inLink = /\/races\/([^/?#]+)/i.exec(text)?.[1];
  if (inLink === undefined) return spelledOut(text);
  // A link may come with the rest of the message that it was sent in.
  return spelledOut(inLink) ?? spelledOut(inLink.replace(/ .*/, ''));
}

export function formatRoomCode(code: string): string {
  return `${code.slice(0, LENGTH / 2)}-${code.slice(LENGTH / 2)}`;
}
