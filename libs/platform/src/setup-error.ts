/** Something an operator has to put right. The message is one line, fit to print as it is. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}

/** A setup error that may go away with no restart: a database that is away, or not yet migrated. */
export class NotYetError extends SetupError {}

export function cannotListen(host: string, port: number, cause: unknown): SetupError {
  const { code, message } = cause as NodeJS.ErrnoException;
  return new SetupError(
    code === 'EADDRINUSE'
      ? `Port ${port} on ${host} is already in use.`
      : `Cannot listen on ${host}, port ${port}: ${message}.`,
    { cause },
  );
}
