declare const types: unique symbol;

/** The text of an operation. The types of its result and variables exist only for the compiler. */
export type Operation<Data, Variables> = string & {
  readonly [types]: (variables: Variables) => Data;
};

export type DataOf<Op> = Op extends Operation<infer Data, never> ? Data : never;

/** The arguments that follow an operation. Its variables may be left out if it requires none. */
export type Arguments<Variables, Rest extends unknown[] = []> =
  Record<string, never> extends Variables
    ? [variables?: NoInfer<Variables>, ...Rest]
    : [variables: NoInfer<Variables>, ...Rest];

/** Runs a query or a mutation, at one server and as one caller. */
export type Requester = <Data, Variables>(
  operation: Operation<Data, Variables>,
  ...variables: Arguments<Variables>
) => Promise<Data>;
