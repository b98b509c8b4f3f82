import fc from 'fast-check';
import { compacted, lineupOf, packPlay, unpackPlay, unpackTicket } from '../src/runs/compaction.js';

const squad = [
  { position: 'ochler', talent: 100, special: false },
  { position: 'knight', talent: 100, special: true },
];
const play = {
  ticket: { mode: 'ARENA', chapter: 1, squad, fatigue: {} },
  actions: [{ type: 'buy', offer: 1 }, { type: 'fight' }, { type: 'retreat' }],
};

describe('a packed run', () => {
  it('comes back as it was, with fields and actions that are not known yet', () => {
    const record = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }));
    fc.assert(
      fc.property(record, fc.array(record, { maxLength: 5 }), (fields, actions) => {
        const odd = { ticket: { ...play.ticket, ...fields }, actions };
        expect(JSON.stringify(unpackPlay(packPlay(odd)))).toBe(JSON.stringify(odd));
        expect(JSON.stringify(unpackTicket(packPlay(odd)))).toBe(JSON.stringify(odd.ticket));
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it('gives its ticket from its first bytes alone, however long the ticket and the log', () => {
    const numbers = (count) => Array.from({ length: count }, (_, n) => (n * n * 7_919) % 99_991);
    const ticket = { ...play.ticket, fatigue: numbers(1_000) };
    const packed = packPlay({ ticket, actions: numbers(20_000) });
    expect(unpackTicket(packed.subarray(0, packed.length / 5))).toEqual(ticket);
    expect(() => unpackTicket(packed.subarray(0, 900))).toThrow('inside its ticket');
  });

  it('of version 1 can always be read', () => {
    expect(
      unpackPlay(
        Buffer.from(
          'AXj5kC+XZMOTr5BTJSI3YSZ/HXyJH2QDZibTwZMpwZkDkQnQkjbJ4YlUgAEACCVO4g==',
          'base64',
        ),
      ),
    ).toEqual(play);
  });

  it('is refused if it is damaged, or of a later version', () => {
    const packed = packPlay(play);
    const changed = (index, byte) => Buffer.from(packed).fill(byte, index, index + 1);
    expect(() => unpackPlay(packed.subarray(0, -1))).toThrow('unexpected end');
    expect(() => unpackPlay(changed(packed.length - 1, ~packed.at(-1)))).toThrow('data check');
    expect(() => unpackPlay(changed(0, 2))).toThrow('packed as version 2');
  });

  it('shows its squad without being unpacked', () => {
    expect(lineupOf(compacted(play))).toEqual([
      { position: 'ochler', special: false },
      { position: 'knight', special: true },
    ]);
  });
});
