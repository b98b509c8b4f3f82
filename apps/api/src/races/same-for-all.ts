import { Kind, type GraphQLResolveInfo, type SelectionNode } from 'graphql';

/** The fields of a race and of its racers that depend on who asks. */
const PERSONAL = ['code', 'me', 'run'];

/** A player leads to much else, so of that only these count as the same for all. */
const PUBLIC_OF_PLAYER = ['__typename', 'id', 'name', 'bot', 'guest', 'level', 'looks'];

/** Whether every viewer gets the same answer to this selection of a race. */
export function isSameForAll({ fieldNodes, fragments }: GraphQLResolveInfo): boolean {
  const allPublic = (nodes: readonly SelectionNode[] = [], parent: string): boolean =>
    nodes.every((node) => {
      if (node.kind === Kind.FIELD) {
        const name = node.name.value;
        const isPublic =
          parent === 'player' ? PUBLIC_OF_PLAYER.includes(name) : !PERSONAL.includes(name);
        return (
          isPublic && !node.arguments?.length && allPublic(node.selectionSet?.selections, name)
        );
      }
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : fragments[node.name.value];
      return allPublic(fragment?.selectionSet.selections, parent);
    });
  return fieldNodes.every(({ selectionSet }) => allPublic(selectionSet?.selections, 'race'));
}
