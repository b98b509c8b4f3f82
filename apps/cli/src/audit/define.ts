import { BOARD_MODES } from '@chaosforge/engine';
import { Option } from 'commander';
import type { Define } from '../define.js';
import { notEmpty, oneOf, rulesetOption, serverOption, wholeNumber } from '../options.js';

function choice(flags: string, names: readonly string[]): Option {
  return new Option(flags, names.join(', ')).argParser(oneOf(names)).default(names[0]);
}

export function defineAudit(define: Define): void {
  define('audit', 'check a board against its replays', () => import('../commands/audit.js'))
    .addOption(serverOption('the server that shows the board').makeOptionMandatory())
    .option('--chapter <n>', "the board's chapter", wholeNumber(1, 100), 1)
    .addOption(choice('--league <league>', ['HUMAN', 'BOT']))
    .addOption(choice('--mode <mode>', BOARD_MODES))
    .addOption(choice('--kind <kind>', ['SCORE', 'CLEAR_TIME']))
    .addOption(choice('--period <period>', ['ALL_TIME', 'SEASON', 'WEEK', 'DAY']))
    .option('--period-key <key>', 'such as 2026-Q4 or 2026-W09 (default: the current)', notEmpty)
    .addOption(rulesetOption())
    .addOption(
      new Option('--daily [day]', "the board of today's Daily, or of that of YYYY-MM-DD") //
        .conflicts(['chapter', 'mode', 'period', 'periodKey', 'ruleset']),
    );
}
