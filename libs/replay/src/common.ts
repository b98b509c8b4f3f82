import { MODES, hasRaces, raceLengthFault } from '@chaosforge/engine';
import type { ChapterSpec, Ruleset, Ticket } from '@chaosforge/engine';

function sourcesFault(rules: Ruleset, { mode, common }: Ticket): string | null {
  if (!rules.commonSecrets) return common ? `Ruleset ${rules.id} has no common secrets.` : null;
  const { commonDraws, ranked } = MODES[mode];
  // Practice may rehearse the common draws of any other mode.
  if (!ranked || commonDraws === (common?.draws ?? null)) return null;
  return commonDraws
    ? `${mode} takes its ${commonDraws} from a common secret.`
    : `${mode} has no common secret.`;
}

/** The squad decides what shops stock, so a tower is the same for all only with one squad. */
function squadFault({ draft }: ChapterSpec, { common, squad }: Ticket): string | null {
  if (common?.draws !== 'tower') return null;
  const usual = draft.usual.join(', ');
  return squad.map(({ position }) => position).join(', ') === usual
    ? null
    : `Everybody climbs the day's tower with the same squad, in this order: ${usual}.`;
}

function raceFault(rules: Ruleset, { mode, common, raceId, floors }: Ticket): string | null {
  if (MODES[mode].refereed && !hasRaces(rules)) return `Ruleset ${rules.id} has no races.`;
  if (common?.draws === 'race') {
    return raceId === undefined ? 'A race’s ticket must name its race.' : raceLengthFault(floors);
  }
  return raceId === undefined ? null : 'Only a ticket with a race’s draws names a race.';
}

/** Why a ticket's sources of chance do not fit its mode, ruleset and squad, or null if they do. */
export function commonFault(rules: Ruleset, spec: ChapterSpec, ticket: Ticket): string | null {
  return raceFault(rules, ticket) ?? sourcesFault(rules, ticket) ?? squadFault(spec, ticket);
}
