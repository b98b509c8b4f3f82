import type { GoalSpec, QuestRules } from './types.js';

function goal(id: string, deed: GoalSpec['deed'], count: number, gold: number): GoalSpec {
  return { id, deed, goal: count, gold, cosmetic: null };
}

export const quests: QuestRules = {
  daily: [
    goal('daily_runs', 'runs', 2, 15),
    goal('daily_floors', 'floors', 12, 15),
    goal('daily_bosses', 'bosses', 2, 15),
    goal('daily_kills', 'kills', 30, 15),
    goal('daily_synergies', 'synergies', 3, 15),
    goal('daily_clears', 'clears', 1, 16),
  ],
  firstDay: ['daily_runs', 'daily_floors', 'daily_bosses'],
  weekly: [
    goal('weekly_floors', 'floors', 80, 60),
    goal('weekly_clears', 'clears', 4, 60),
    goal('weekly_elites', 'elites', 25, 60),
    goal('weekly_bosses', 'bosses', 12, 60),
  ],
  count: 3,
  rerolls: 1,
};

export const achievements: readonly GoalSpec[] = [
  goal('first_steps', 'runs', 1, 20),
  goal('regular', 'runs', 25, 60),
  goal('veteran', 'runs', 200, 200),
  goal('climber', 'floors', 100, 50),
  { ...goal('stair_master', 'floors', 1000, 150), cosmetic: 'laurel_satchel' },
  goal('hunter', 'kills', 250, 50),
  { ...goal('scourge', 'kills', 2500, 150), cosmetic: 'laurel_effect' },
  goal('elite_hunter', 'elites', 100, 80),
  goal('gatecrasher', 'bosses', 1, 20),
  { ...goal('giant_slayer', 'bosses', 100, 150), cosmetic: 'laurel_artifact' },
  goal('good_neighbours', 'synergies', 10, 30),
  goal('master_packer', 'synergies', 200, 120),
  goal('first_seal', 'seals', 1, 40),
  goal('halfway', 'seals', 5, 100),
  { ...goal('summit', 'seals', 10, 250), cosmetic: 'laurel_frame' },
  goal('conqueror', 'clears', 50, 150),
  goal('own_colours', 'campaignClears', 1, 40),
  goal('campaigner', 'campaignClears', 20, 120),
  { ...goal('deep_diver', 'depthsClears', 1, 250), cosmetic: 'laurel_theme' },
  goal('early_bird', 'dailies', 1, 20),
  goal('creature_of_habit', 'dailies', 30, 150),
  goal('captain', 'level', 14, 100),
  { ...goal('marshal', 'level', 30, 300), cosmetic: 'laurel_member' },
];
