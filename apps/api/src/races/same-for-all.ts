import {
  getNamedType,
  isObjectType,
  Kind,
  type GraphQLNamedType,
  type GraphQLResolveInfo,
  type SelectionNode,
} from 'graphql';

/**
 * The fields, by type, that are known to be the same for every viewer and cheap to work out. A
 * subscription that asks for any other is answered for each viewer apart, within their limits.
 */
// prettier-ignore
export const SAME_FOR_ALL: Readonly<Record<string, readonly string[]>> = {
  Race: [
    'id', 'version', 'kind', 'status', 'listed', 'ruleset', 'chapter', 'floors', 'shopSeconds',
    'series', 'number', 'previousRaceId', 'nextRaceId', 'offersRematch', 'floor', 'phase',
    'phaseStartedAt', 'deadline', 'startsByItself', 'now', 'keys', 'startedAt', 'endedAt',
    'racerCount', 'racers', 'seriesTable', 'recordUrl',
  ],
  Racer: [
    'id', 'policy', 'host', 'setup', 'present', 'fate', 'silent', 'committed', 'actionCount',
    'points', 'place', 'ticks', 'floors', 'player', 'ratingChange',
  ],
  RaceFloor: ['floor', 'won', 'ticks', 'foeHpLeft', 'boss', 'points', 'place'],
  SeriesStanding: ['player', 'policy', 'place', 'points', 'wins', 'pointsByRace'],
  RatingChange: ['raceId', 'at', 'before', 'after', 'change', 'provisional'],
  Player: ['id', 'name', 'bot', 'guest', 'level', 'looks'],
  Looks: ['member', 'artifact', 'satchel', 'effect', 'theme', 'frame'],
};

type Selection = Pick<GraphQLResolveInfo, 'fieldNodes' | 'fragments' | 'returnType'>;

/** Whether every viewer gets the same answer to this selection of a race. */
export function isSameForAll({ fieldNodes, fragments, returnType }: Selection): boolean {
  const allListed = (nodes: readonly SelectionNode[] = [], type?: GraphQLNamedType): boolean =>
    nodes.every((node) => {
      if (node.kind !== Kind.FIELD) {
        const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments[node.name.value];
        return allListed(fragment?.selectionSet.selections, type);
      }
      const name = node.name.value;
      if (name === '__typename') return true;
      if (!isObjectType(type) || !SAME_FOR_ALL[type.name]?.includes(name)) return false;
      const fieldType = getNamedType(type.getFields()[name]?.type);
      return !node.arguments?.length && allListed(node.selectionSet?.selections, fieldType);
    });
  const race = getNamedType(returnType);
  return fieldNodes.every(({ selectionSet }) => allListed(selectionSet?.selections, race));
}
