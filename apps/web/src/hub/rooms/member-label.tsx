import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useGameText } from '@/run-view/use-game-text';
import type { RosterMember } from '../hub-types';
import { Portrait } from '../parts';

type Kind = Pick<RosterMember, 'position' | 'special'>;

export interface MemberText {
  readonly kind: (member: Kind) => string;
  readonly talent: (id: string, percent: number) => string;
  /** Its kind, and its talent if it has one. */
  readonly whole: (member: RosterMember) => string;
}

export function useMemberText(): MemberText {
  const t = useTranslations();
  const game = useGameText();
  const format = useFormatter();
  const kind: MemberText['kind'] = ({ position, special }) =>
    special && position === 'ochler'
      ? t('hub.roster.special')
      : game.word(`position.${position}.name`);
  const talent: MemberText['talent'] = (id, percent) =>
    `${t(`hubText.talent.${id}`)} ${format.number(percent / 100, { style: 'percent' })}`;
  return {
    kind,
    talent,
    whole: (member) =>
      member.talent
        ? `${kind(member)} (${talent(member.talent, member.talentPercent)})`
        : kind(member),
  };
}

export function MemberLabel({ member }: { readonly member: RosterMember }): ReactNode {
  const text = useMemberText();
  return (
    <>
      <Portrait position={member.position} special={member.special} />
      <b>{text.kind(member)}</b>{' '}
      {member.talent && <small>{text.talent(member.talent, member.talentPercent)}</small>}
    </>
  );
}
