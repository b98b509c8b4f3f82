import { readdirSync, readFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { breaksBetween, currentSurface, surfaceOf } from '../src/surface.js';

const RELEASES = new URL('../../../releases/', import.meta.url);

it.each(readdirSync(RELEASES))(
  'keeps the commands, flags and settings of release %s',
  (release) => {
    const released = JSON.parse(readFileSync(new URL(`${release}/surface.json`, RELEASES), 'utf8'));
    expect(breaksBetween(released, currentSurface())).toEqual([]);
  },
);

describe('a change to a command', () => {
  function surface({ usage = 'send <file> [note]', kinds = ['a', 'b'], usual = 'a', more }) {
    const program = new Command('tool');
    const command = program
      .command(usage)
      .addOption(new Option('--kind <kind>').choices(kinds).default(usual));
    if (more) command.addOption(more);
    return surfaceOf(program);
  }

  it.each([
    [{ kinds: ['a'] }, 'Gone: tool send --kind b'],
    [{ usual: 'b' }, 'Gone: tool send --kind is "a" by default'],
    [{ usage: 'send <file>' }, 'Gone: tool send operand 2'],
    [{ usage: 'post <file> [note]' }, 'Gone: tool send'],
    [{ usage: 'send <file> <note>' }, 'tool send now needs operand 2'],
    [{ more: new Option('--to <name>').makeOptionMandatory() }, 'tool send now needs --to'],
  ])('is a break: %#', (change, fault) => {
    expect(breaksBetween(surface({}), surface(change))).toContain(fault);
  });

  it('is none if it only allows more', () => {
    const wider = { usage: 'send [path] [notes...]', kinds: ['a', 'b', 'c'] };
    expect(breaksBetween(surface({}), surface({ ...wider, more: new Option('-q') }))).toEqual([]);
  });
});
