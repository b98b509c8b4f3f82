import { Args, ID, type ReturnTypeFuncValue } from '@nestjs/graphql';

/** An argument of the type `ID`, which reflection would take for a `String`. */
export function IdArg(name = 'id'): ParameterDecorator {
  return Args(name, { type: () => ID });
}

/** An argument that may be left out, or be null. */
export function OptionalArg(name: string, type: ReturnTypeFuncValue): ParameterDecorator {
  return Args(name, { type: () => type, nullable: true });
}
