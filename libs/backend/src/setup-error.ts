/** Something an operator has to put right. The message is one line, fit to print as it is. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}
