export interface QueryProps {
  readonly searchParams: Promise<Record<string, string | string[] | undefined>>;
}

/** A page's query string, as `useSearchParams` gives it in the browser. */
export async function queryOf({ searchParams }: QueryProps): Promise<URLSearchParams> {
  const pairs = Object.entries(await searchParams).flatMap(([name, values = []]) =>
    [values].flat().map((value) => [name, value]),
  );
  return new URLSearchParams(pairs);
}
