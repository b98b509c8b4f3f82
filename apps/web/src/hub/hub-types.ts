import type { GoalFragment, HubFragment, QuestListFragment } from '@chaosforge/client/hub';

export type Hub = HubFragment;
export type Goal = GoalFragment;
export type QuestList = QuestListFragment;
export type Orb = Hub['orbs'][number];
export type RecruitOffer = Hub['recruits'][number];
export type RosterMember = Hub['roster'][number];
