import type { Operation } from '@chaosforge/client';
import { answerKeyOf } from '@/api/answer-key';
import { usePreloaded } from '@/api/preloaded';
import { readUnlessPreloaded } from '@/api/use-query';
import type { Batch, ListSource } from './growing-list';

/** A public list for `GrowingList`. Its first batch may have come with the page. */
export function useList<Data, Variables, Item>(
  query: Operation<Data, Variables>,
  variablesFrom: (cursor: string | undefined) => NoInfer<Variables>,
  batchIn: (data: Data) => Batch<Item>,
): Required<Pick<ListSource<Item>, 'name'>> & ListSource<Item> {
  const atStart = variablesFrom(undefined);
  const answer = usePreloaded(query, atStart);
  return {
    name: answerKeyOf(query, atStart),
    first: answer?.data && batchIn(answer.data),
    load: async (cursor) =>
      batchIn(
        await (cursor === null
          ? readUnlessPreloaded(query, atStart, answer)
          : readUnlessPreloaded(query, variablesFrom(cursor))),
      ),
  };
}
