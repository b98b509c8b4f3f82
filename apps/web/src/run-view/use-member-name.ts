import { entryAt, type RunState } from '@chaosforge/engine';
import { useGameText } from './use-game-text';

/** Names members by position, and numbers those who share one. */
export function useMemberName({ members }: RunState): (member: number) => string {
  const game = useGameText();
  return (index) => {
    const member = entryAt(members, index);
    const peers = members.filter(({ spec }) => spec === member.spec);
    const name = game.word(`position.${member.spec.id}.name`);
    return peers.length > 1 ? `${name} ${peers.indexOf(member) + 1}` : name;
  };
}
