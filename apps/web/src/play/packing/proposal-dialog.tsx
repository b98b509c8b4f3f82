import { findGoods, type Action, type RunState } from '@chaosforge/engine';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { GoodsCard, Ochl, useGameText } from '@/run-view';
import { ChangePreview } from '@/run-view/cards/change-preview';
import { dryRun } from '@/run-view/consequences';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { heldIn, joinActionsOf } from './hand';
import type { HandState } from './hand-store';

interface ProposalDialogProps {
  readonly state: RunState;
  readonly proposal: NonNullable<HandState['proposal']>;
  readonly onAgree: (actions: readonly Action[]) => void;
  readonly onClose: () => void;
}

/** Shows what a merge or a fusion would make, and asks first, since it uses up an item. */
export function ProposalDialog({
  state,
  proposal,
  onAgree,
  onClose,
}: ProposalDialogProps): ReactNode {
  const t = useTranslations();
  const game = useGameText();
  const held = heldIn(state, proposal.source);
  const into = findGoods(state, proposal.into);
  if (!held || !into) return null;
  const actions = joinActionsOf(state, proposal.source, into);
  const kind = actions[0]?.type === 'fuse' ? 'fuse' : 'merge';
  const after = dryRun(state, actions).state;
  if (!after) return null;
  const made = findGoods(after, kind === 'fuse' ? state.nextUid : into.uid);
  return (
    <Dialog
      title={t(`play.proposal.${kind}`)}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t('shell.cancel')}</Button>
          <Button tone="brass" data-autofocus onClick={() => onAgree(actions)}>
            {t(`play.proposal.${kind}`)}
            {'offer' in proposal.source && <Ochl amount={held.paid} />}
          </Button>
        </>
      }
    >
      <ChangePreview before={state} after={after} />
      <p>
        {t('play.proposal.uses', { first: game.ware(held.spec), second: game.ware(into.spec) })}
      </p>
      {made && <GoodsCard state={after} goods={made} />}
    </Dialog>
  );
}
