/** A run's page, opened on its comparison with another run. */
export function compareHref(runId: string, otherRunId: string): string {
  return `/runs/${runId}?compare=${otherRunId}`;
}
