const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** Whether text could be one of our ids. Anything else is simply not found. */
export function isId(text: string): boolean {
  return UUID.test(text);
}
