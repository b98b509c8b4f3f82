import { entryAt, goodsOf, isItem } from '@chaosforge/engine';
import type { Action, RunState, WareSpec } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { MessageKey } from '../i18n/keys';
import { useGameText } from '../run-view/use-game-text';
import { useMemberName } from '../run-view/use-member-name';
import type { RunTimeline, Scene } from './run-timeline';

/** The ware that an action is chiefly about. */
function wareOf(action: Action, before: RunState): WareSpec | undefined {
  if ('offer' in action) return before.offers[action.offer]?.spec;
  const owned = goodsOf(before).flatMap((goods) => [
    goods,
    ...(isItem(goods) ? goods.fittings : []),
  ]);
  const specOf = (uid: number): WareSpec | undefined =>
    owned.find((goods) => goods.uid === uid)?.spec;
  if ('item' in action) return specOf(action.item);
  if ('fitting' in action) return specOf(action.fitting);
  return 'gear' in action ? specOf(action.gear) : undefined;
}

/** Some actions do opposite things, and each has a sentence of its own. */
function keyOf(action: Action, after: RunState): MessageKey<'theatre.move'> {
  if (action.type === 'fight') return after.phase === 'ended' ? 'end' : 'choose';
  if (action.type === 'buy' && !action.to) return 'buyToStash';
  if (action.type === 'move' && !action.to) return 'stash';
  if (action.type === 'lock' && !action.locked) return 'unlock';
  if (action.type === 'undercharge' && !action.on) return 'recharge';
  return action.type;
}

export function memberOf(action: Action): number | undefined {
  if ('member' in action) return action.member;
  return 'to' in action ? action.to?.member : undefined;
}

/** Says in a line what happens in a scene. */
export function useNarration({ scenes }: RunTimeline): (scene: Scene) => string {
  const t = useTranslations('theatre.move');
  const game = useGameText();
  const nameOf = useMemberName(scenes[0].state);
  return (scene) => {
    if (scene.kind === 'battle') return t('battle');
    if (!scene.move) return t('start');
    const { action, before } = scene.move;
    const ware = wareOf(action, before);
    const member = memberOf(action);
    const choice = action.type === 'bless' && entryAt(before.choices, action.choice);
    return t(keyOf(action, scene.state), {
      item: ware ? game.ware(ware) : '',
      member: member === undefined ? '' : nameOf(member),
      row: action.type === 'row' ? game.word(`row.${action.row}`) : '',
      blessing: choice ? game.word(`${choice.kind}.${choice.id}.name`) : '',
    });
  };
}
