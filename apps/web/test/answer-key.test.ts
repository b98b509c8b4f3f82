import { ReadLeaderboard, ReadRatings } from '@chaosforge/client/boards';
import { answerKeyOf } from '@/api/answer-key';

it('matches a preloaded answer whatever the order of its variables', () => {
  expect(answerKeyOf(ReadLeaderboard, { chapter: 1, fromRank: 1, mode: undefined })).toBe(
    answerKeyOf(ReadLeaderboard, { fromRank: 1, chapter: 1 }),
  );
  expect(answerKeyOf(ReadRatings)).toBe(answerKeyOf(ReadRatings, {}));
});

it('tells other queries and other values apart', () => {
  const keys = [ReadLeaderboard, ReadRatings].flatMap((query) =>
    [1, '1', null, [1, 2], [2, 1]].map((fromRank) => answerKeyOf(query, { fromRank })),
  );
  expect(new Set(keys).size).toBe(keys.length);
});
