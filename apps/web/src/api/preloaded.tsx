'use client';

import type { Operation } from '@chaosforge/client';
import type { ErrorCode } from '@chaosforge/client/errors';
import { createContext, use, type ReactNode } from 'react';
import { answerKeyOf } from './answer-key';

/** What `preload` gives. */
export interface Answer<Data = unknown> {
  readonly key: string;
  /** Undefined if the API refused, or did not answer in time. */
  readonly data: Data | undefined;
  readonly refusal?: ErrorCode;
}

interface PreloadedProps {
  readonly answers: readonly (Answer | undefined)[];
  readonly children: ReactNode;
}

const AnswersContext = createContext<PreloadedProps['answers']>([]);
const claimed = new WeakSet<Answer>();

/** Hands the answers that the server has read to the hooks below it. */
export function Preloaded({ answers, children }: PreloadedProps): ReactNode {
  return <AnswersContext value={answers}>{children}</AnswersContext>;
}

/** The answer that came with the page, if any did. */
export function usePreloaded<Data, Variables>(
  query: Operation<Data, Variables> | null,
  variables: NoInfer<Variables> | undefined,
): Answer<Data> | undefined {
  const answers = use(AnswersContext);
  if (query === null || answers.length === 0) return undefined;
  const key = answerKeyOf(query, variables);
  return answers.find((answer) => answer?.key === key) as Answer<Data> | undefined;
}

/**
 * An answer's data, but only once: it stands in for the first read. The back button brings a page
 * back with its old answers, which are then good only to look at until the next read.
 */
export function claim<Data>(answer: Answer<Data> | undefined): Data | undefined {
  if (!answer || claimed.has(answer)) return undefined;
  claimed.add(answer);
  return answer.data;
}
