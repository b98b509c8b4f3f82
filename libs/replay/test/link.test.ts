import { packReplay, unpackReplay } from '../src/index.js';
import { daily, refusedWith, replay } from './support.js';

it.each([replay, daily])('packs a replay into an address, without its receipt', (sent) => {
  const packed = packReplay({ ...sent, receipt: { keyId: 'key', signature: 'ab' } });
  expect(encodeURIComponent(packed)).toBe(packed);
  expect(unpackReplay(packed)).toEqual({ ok: true, replay: sent });
});

it('refuses a link that is cut or changed at any place', () => {
  const packed = packReplay(replay);
  for (let at = 0; at < packed.length; at++) {
    const changed = packed.slice(0, at) + (packed[at] === 'A' ? 'B' : 'A') + packed.slice(at + 1);
    for (const text of [packed.slice(0, at), changed])
      expect(unpackReplay(text)).toEqual(refusedWith('DAMAGED_LINK', 'cut short or changed'));
  }
});

it('reads what a sound link holds as it would read a file', () => {
  const packed = packReplay({ ...replay, actions: [{ type: 'cheat' }] });
  expect(unpackReplay(packed)).toEqual(refusedWith('MALFORMED', 'unknown action type'));
});
