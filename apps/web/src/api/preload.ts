/**
 * How a page arrives with its data:
 *
 *     const answers = await Promise.all([preload(ListedRaces), preload(LiveRuns, { mode })]);
 *     return <Preloaded answers={answers}>…</Preloaded>;
 *
 * Below that, a `useQuery` of the same query and variables has its data on the server already.
 */
import { send, type Arguments, type Operation } from '@chaosforge/client';
import { headers } from 'next/headers';
import { answerKeyOf } from './answer-key';
import { passedOnAsVisitor } from './passed-on';
import type { Answer } from './preloaded';

/** Past this the page is sent without the answer, and the browser asks for it. */
const DEADLINE_MS = 2_000;

/**
 * Reads as a visitor, whoever the reader is, and counts against the reader's address. The site keeps
 * no copy: the API shares an answer between all who ask the same, and knows when to drop it.
 */
export async function preload<Data, Variables>(
  query: Operation<Data, Variables>,
  ...[variables]: Arguments<Variables>
): Promise<Answer<Data>> {
  const data = await send(query, variables, {
    origin: process.env.CHAOSFORGE_API_URL,
    headers: passedOnAsVisitor(await headers()),
    deadlineMs: DEADLINE_MS,
  }).catch(() => undefined);
  return { key: answerKeyOf(query, variables), data };
}
