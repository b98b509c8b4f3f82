import { CardDrawer, WAITING_MAX } from '@/cards/card-drawer';

const card = (title) => ({ chapter: 1, title: String(title), line: '' });

function aDrawer(draw = async ({ title }) => title) {
  const drawn = [];
  const drawer = new CardDrawer((one) => {
    drawn.push(one.title);
    return draw(one);
  });
  return { drawer, drawn };
}

it('draws equal cards once', async () => {
  const { drawer, drawn } = aDrawer();
  const pngs = await Promise.all(['a', 'b', 'a'].map((title) => drawer.pngOf(card(title))));
  expect(pngs).toEqual(['a', 'b', 'a']);
  expect(drawn).toEqual(['a', 'b']);
});

it('draws one at a time, and turns new cards away while too many wait', async () => {
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  const { drawer, drawn } = aDrawer(() => gate);
  const waiting = Array.from({ length: WAITING_MAX }, (_, at) => drawer.pngOf(card(at)));
  await new Promise(setImmediate);
  expect(drawn).toEqual(['0']);
  expect(drawer.pngOf(card('new'))).toBeNull();
  expect(drawer.pngOf(card(1))).toBe(waiting[1]);

  release('png');
  await Promise.all(waiting);
  expect(await drawer.pngOf(card('new'))).toBe('png');
});

it('keeps no failure, and forgets the card that was asked for longest ago', async () => {
  const { drawer, drawn } = aDrawer(
    async () => drawn.length === 1 && Promise.reject(new Error('No.')),
  );
  await expect(drawer.pngOf(card('a'))).rejects.toThrow('No.');
  await drawer.pngOf(card('a'));
  for (let other = 0; other < 100; other++) await drawer.pngOf(card(other));
  await drawer.pngOf(card('a'));
  expect(drawn.filter((title) => title === 'a')).toHaveLength(3);
});
