import { DismissMember, PromoteMember, Recruit } from '@chaosforge/client/hub';
import { hubRules } from '@chaosforge/content';
import { currentRulebook as book, vaultGrowthOf } from '@chaosforge/hub';
import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { useGameText } from '@/run-view/use-game-text';
import { roman } from '@/run-view/roman';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import type { RecruitOffer, RosterMember } from '../hub-types';
import { Portrait } from '../parts';
import { useHubScreen } from '../use-hub';
import { MemberLabel, useMemberText } from './member-label';
import styles from './choice.module.css';
import { Cards, Confirm, Hint, PayButton, RoomDialog, Section, type RoomProps } from './room';

const { specialRetainer } = hubRules.entry;
const RETAINER = { min: Math.min(...specialRetainer), max: Math.max(...specialRetainer) };

export function Roster({ title }: RoomProps): ReactNode {
  const t = useTranslations('hub.roster');
  const { hub } = useHubScreen();
  const [openId, setOpenId] = useState<number>();
  const opened = hub.roster.find(({ id }) => id === openId);
  return (
    <RoomDialog title={title} coin="ochl">
      <Section title={t('hire')} hint={t('hireHint', { slots: hub.battleSlots })}>
        <Cards>
          {hub.recruits.map((offer) => (
            <RecruitCard key={`${offer.position} ${offer.special}`} offer={offer} />
          ))}
        </Cards>
        <TalentOdds />
      </Section>
      <Section
        title={t('members')}
        aside={`${hub.roster.length} / ${hubRules.roster.max}`}
        hint={t('membersHint')}
      >
        <div className={styles.choices}>
          {hub.roster.map((member) => (
            <button
              key={member.id}
              type="button"
              className={styles.choice}
              onClick={() => setOpenId(member.id)}
            >
              <MemberLabel member={member} />
            </button>
          ))}
        </div>
      </Section>
      {opened && <Member member={opened} onClose={() => setOpenId(undefined)} />}
    </RoomDialog>
  );
}

function SealNeeded({ chapter }: { readonly chapter: number }): ReactNode {
  const t = useTranslations('hub.roster');
  return (
    <Hint>
      <Glyph name="lock" /> {t('sealNeeded', { chapter: roman(chapter) })}
    </Hint>
  );
}

function RecruitCard({ offer }: { readonly offer: RecruitOffer }): ReactNode {
  const t = useTranslations('hub.roster');
  const game = useGameText();
  const text = useMemberText();
  const { hub, mutate, say } = useHubScreen();
  const { position, special, price, sealNeeded } = offer;

  async function recruit(): Promise<void> {
    const { serial } = hub;
    const next = await mutate(Recruit, { position, special, serial });
    const joined = next?.roster.find(({ id }) => id === serial);
    if (joined) say(t('joined', { member: text.whole(joined) }), 'good');
  }

  return (
    <li>
      <Portrait position={position} special={special} />
      <b>{text.kind(offer)}</b>
      <small>{special ? t('specialRole', RETAINER) : game.word(`position.${position}.role`)}</small>
      {offer.open && (
        <PayButton coin="ochl" price={price} what={text.kind(offer)} onClick={() => void recruit()}>
          {t('recruit')}
        </PayButton>
      )}
      {!offer.open && !hub.seals.includes(sealNeeded) && <SealNeeded chapter={sealNeeded} />}
    </li>
  );
}

function TalentOdds(): ReactNode {
  const t = useTranslations('hub.roster');
  const text = useMemberText();
  const format = useFormatter();
  return (
    <>
      <Hint>{t('odds')}</Hint>
      <dl className={styles.odds}>
        {hubRules.roster.talents.map(({ id, percent, odds }) => (
          <div key={id}>
            <dt>{text.talent(id, percent)}</dt>
            <dd>{t('chance', { odds: format.number(odds / 100, { style: 'percent' }) })}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** What the vault would lose with an ochler, or that it is the last one and must stay. */
function VaultLoss({ member }: { readonly member: RosterMember }): ReactNode {
  const t = useTranslations('hub');
  const { roster, meritXp, vault } = useHubScreen().hub;
  if (member.position !== 'ochler') return null;
  const rest = roster.filter(({ id }) => id !== member.id);
  if (!rest.some(({ position }) => position === 'ochler')) {
    return <Hint>{t('refusal.LAST_OCHLER')}</Hint>;
  }
  const after = vaultGrowthOf(book, { roster: rest, balances: { MERIT: meritXp } });
  const { cap, perHour } = vault;
  return (
    <p>
      {t('roster.vaultLoses', { cap, perHour, capAfter: after.cap, perHourAfter: after.perHour })}
    </p>
  );
}

interface MemberProps {
  readonly member: RosterMember;
  readonly onClose: () => void;
}

function Member({ member, onClose }: MemberProps): ReactNode {
  const t = useTranslations('hub.roster');
  const game = useGameText();
  const text = useMemberText();
  const { hub, mutate } = useHubScreen();
  const [dismissing, setDismissing] = useState(false);
  const name = text.whole(member);
  const promotable = member.position === 'ochler' && !member.special;
  const change = (mutation: typeof PromoteMember, done: string): void =>
    void mutate(mutation, { member: member.id }, done).then(onClose);

  if (dismissing) {
    const dismiss = (): void => change(DismissMember, t('left', { member: name }));
    return (
      <Confirm title={t('dismiss')} onClose={onClose} onConfirm={dismiss}>
        <p>{t('dismissText', { member: name })}</p>
        <VaultLoss member={member} />
      </Confirm>
    );
  }
  const actions = (
    <>
      <Button onClick={() => setDismissing(true)}>{t('dismiss')}</Button>
      {promotable && hub.promotion.open && (
        <PayButton
          tone="brass"
          coin="ochl"
          price={hub.promotion.price}
          onClick={() => change(PromoteMember, t('promoted'))}
        >
          {t('promote')}
        </PayButton>
      )}
    </>
  );
  return (
    <Dialog title={name} onClose={onClose} actions={actions}>
      <div className={styles.about}>
        <Portrait position={member.position} special={member.special} />
        <p>{game.word(`position.${member.position}.role`)}</p>
      </div>
      {promotable && (
        <Section title={t('promotion')} hint={t('promotionHint')}>
          <div className={styles.about}>
            <Portrait position="magnum" />
            <p>{game.word('position.magnum.role')}</p>
          </div>
          <VaultLoss member={member} />
          {!hub.promotion.open && <SealNeeded chapter={hub.promotion.sealNeeded} />}
        </Section>
      )}
    </Dialog>
  );
}
