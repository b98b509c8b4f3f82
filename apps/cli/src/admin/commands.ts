import { BOARD_MODES } from '@chaosforge/engine';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { CommandModule, Define } from '../define.js';
import { dataOption, notEmpty, serverOption, wholeNumber } from '../options.js';

const COUNT = wholeNumber(1, 1_000_000_000);
const MODE_CHOICES = BOARD_MODES.join(' ').toLowerCase();
const TIME = /^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/;

const FILES = {
  export: () => import('./export.js'),
  giveaways: () => import('./giveaways.js'),
  jobs: () => import('./jobs.js'),
  players: () => import('./players.js'),
  races: () => import('./races.js'),
  records: () => import('./records.js'),
  seasons: () => import('./seasons.js'),
};

type Files = { [File in keyof typeof FILES]: Awaited<ReturnType<(typeof FILES)[File]>> };
type Load = () => Promise<CommandModule>;

function from<File extends keyof Files>(file: File, name: keyof Files[File]): Load {
  return async () => ((await FILES[file]()) as Files[File])[name] as CommandModule;
}

export function defineAdminCommands(define: Define): void {
  const read: Define = (...definition) =>
    define(...definition)
      .addOption(dataOption())
      .addOption(serverOption('act through this server, and not on a database'))
      .addOption(
        new Option('--token <token>', 'with --server: a token from `admin login`')
          .env('CHAOSFORGE_TOKEN')
          .argParser(notEmpty),
      );
  const change: Define = (...definition) =>
    read(...definition).requiredOption('--reason <text>', 'why, for the audit log', notEmpty);

  define('login <name>', 'print a token for --server', () => import('./login.js')) //
    .addOption(serverOption('the server to sign in to').makeOptionMandatory());
  defineOnPlayers(read, change);
  defineOnRaces(read, change);
  defineOnCalendar(read, change);
  defineOnData(read, change);
}

function defineOnPlayers(read: Define, change: Define): void {
  read('staff', 'list the moderators and admins', from('players', 'staff'));
  change('grant <name> <role>', 'make a player a moderator or an admin', from('players', 'grant'));
  change('revoke <name>', 'take a player off the staff', from('players', 'revoke'));
  listing(read('reports', 'list open reports and flagged runs', from('records', 'reports')))
    .option('--closed', 'list the closed ones instead')
    .addOption(choice('--topic <topic>', 'only these', 'cheating name other pace mismatch'));
  change('dismiss <report>', 'close a report, and do nothing', from('records', 'dismiss'));
  read('player <name>', "show a player's standing", from('players', 'player'));
  change('disqualify <run>', "take back a run's rewards and ranks", from('players', 'disqualify'));
  change('restore <run>', 'undo a disqualification', from('players', 'restore'));
  change('ban <name>', 'shut a player out, and take them off the boards', from('players', 'ban'));
  change('unban <name>', 'undo a ban', from('players', 'unban'));
  change('rename <name> [new-name]', 'give a player another name', from('players', 'rename'));
  read('poems [name]', 'list the 100 newest poems', from('players', 'poems'));
  change('remove-poem <id>', 'erase a poem, and leave its orb', from('players', 'removePoem'));
  listing(read('log', 'list the audit log', from('records', 'log')));
}

function defineOnRaces(read: Define, change: Define): void {
  read('races', 'list the races', from('races', 'list'))
    .option('--open', 'only lobbies and races under way')
    .addOption(limitOption());
  read('race <id-or-code>', "list a race's racers", from('races', 'show'));
  change('cancel-race <id>', 'end a race with no result', from('races', 'cancel'));
  change('disqualify-racer <id>', 'take a racer out of a race', from('races', 'disqualify'));
  change('restore-racer <id>', 'put a racer back in the standings', from('races', 'restore'));
}

function defineOnCalendar(read: Define, change: Define): void {
  read('seasons', 'list the current and the coming seasons', from('seasons', 'list'));
  change('schedule-season <day>', 'add or change the season from that day', from('seasons', 'set'))
    .option('--until <day>', 'the day after its last')
    .option('--name <text>', 'what to call it; empty for nothing');
  change('cancel-season <day>', 'remove the season from that day', from('seasons', 'cancel'));
  read('events', 'list the events', from('giveaways', 'events'));
  change('create-event <title>', 'offer gold to everybody', from('giveaways', 'createEvent'))
    .requiredOption('--gold <n>', 'how much each player may claim', COUNT)
    .option('--from <time>', 'when it starts (default: now)', time)
    .requiredOption('--until <time>', 'when it ends', time);
  change('end-event <id>', 'end an event now', from('giveaways', 'endEvent'));
  read('coupons', 'list the coupons', from('giveaways', 'coupons'));
  change('create-coupon [code]', 'offer gold for a code', from('giveaways', 'createCoupon'))
    .requiredOption('--gold <n>', 'how much each player may claim', COUNT)
    .option('--uses <n>', 'how many players may (default: all)', COUNT)
    .option('--until <time>', 'when it expires (default: never)', time);
  change('end-coupon <code>', 'expire a coupon now', from('giveaways', 'endCoupon'));
}

function defineOnData(read: Define, change: Define): void {
  read('failed', 'list the runs that could not be verified', from('jobs', 'failed'));
  change('retry [run]', 'queue a failed run again', from('jobs', 'retry')) //
    .option('--all', 'every failed run');
  change('reverify', 'verify the verified runs again', from('jobs', 'reverify')) //
    .option('--since <time>', 'only those submitted since', time);
  change('rebuild', 'work the ratings and boards out afresh', from('jobs', 'rebuild'));
  read('jobs', 'list the latest bulk jobs', from('jobs', 'jobs'));
  change('cancel-job <id>', 'stop a bulk job', from('jobs', 'cancel'));
  read('export', 'write a whole board to standard output', from('export', 'board'))
    .option('--chapter <n>', 'its chapter', wholeNumber(1, 100), 1)
    .addOption(choice('--mode <mode>', 'its mode', `${MODE_CHOICES} commanders ratings`))
    .addOption(choice('--kind <kind>', 'what it ranks by', 'score clear-time'))
    .addOption(choice('--league <league>', 'its league', 'human bot'))
    .addOption(choice('--period <period>', 'its kind of period', 'all-time season week day'))
    .option('--key <key>', 'a past period, such as 2026-W09', notEmpty)
    .option('--ruleset <n>', 'an earlier ruleset', wholeNumber(1, 999))
    .addOption(choice('--format <format>', 'csv, or under --json jsonl', 'csv jsonl'))
    .option('--out <file>', 'write it to this file instead', notEmpty);
}

function listing(command: Command): Command {
  return command
    .option('--player <name>', 'only those about this player', notEmpty)
    .addOption(limitOption());
}

function limitOption(): Option {
  return new Option('--limit <n>', 'how many, newest first').argParser(COUNT).default(50);
}

function choice(flags: string, description: string, among: string): Option {
  return new Option(flags, description).choices(among.split(' '));
}

/** A time without a zone is refused, since it would mean another moment on another machine. */
function time(text: string): string {
  const day = text.slice(0, 10);
  const real = TIME.test(text) && Date.parse(text) && new Date(day).toISOString().startsWith(day);
  if (real) return new Date(text).toISOString();
  throw new InvalidArgumentError('It must be a UTC day or a time, such as 2027-01-15T18:00Z.');
}
