import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

/*
 * A browser that signs out keeps a mark, which says that the account's owner has used it. A mark
 * opens nothing: it gives that browser an allowance of wrong passwords of its own. It is signed with
 * the stored hash of the password, so nothing more is stored, and a new password voids it.
 */

/** How many accounts one browser is known to. */
const MARKS_MAX = 8;
const SEPARATOR = '~';

/** The marks that a browser has, with a new one for this account. */
export function withMark(marks: string, passwordHash: string): string {
  const others = listOf(marks).filter((mark) => !isSigned(mark, passwordHash));
  const id = randomBytes(9).toString('base64url');
  return [signed(id, passwordHash), ...others].slice(0, MARKS_MAX).join(SEPARATOR);
}

/** Which of the account's browsers this is, if it is one. */
export function markedDevice(marks: string, passwordHash: string): string | undefined {
  const mark = listOf(marks).find((one) => isSigned(one, passwordHash));
  return mark && idOf(mark);
}

function listOf(marks: string): string[] {
  return marks.split(SEPARATOR, MARKS_MAX).filter((mark) => /^[\w-]{12}\.[\w-]{43}$/.test(mark));
}

function idOf(mark: string): string {
  return mark.slice(0, mark.indexOf('.'));
}

function signed(id: string, passwordHash: string): string {
  return `${id}.${createHmac('sha256', passwordHash).update(id).digest('base64url')}`;
}

function isSigned(mark: string, passwordHash: string): boolean {
  return timingSafeEqual(Buffer.from(mark), Buffer.from(signed(idOf(mark), passwordHash)));
}
