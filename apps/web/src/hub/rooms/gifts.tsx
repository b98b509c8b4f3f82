import { ClaimAttendance, ClaimEvent, RedeemCoupon } from '@chaosforge/client/hub';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Glyph } from '@/art';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Amount, TimeLeft } from '../parts';
import { useHubScreen } from '../use-hub';
import styles from './goals.module.css';
import { Cards, ClaimButton, RoomDialog, Section, type RoomProps } from './room';

export function Gifts({ title }: RoomProps): ReactNode {
  const t = useTranslations('hub');
  const { hub, mutate } = useHubScreen();
  return (
    <RoomDialog title={title} coin="gold" narrow>
      <Attendance />
      {hub.events.length > 0 && (
        <Section title={t('gifts.events')}>
          <Cards size="large">
            {hub.events.map(({ id, title: name, gold, endsAt, claimed }) => (
              <li key={id} className={styles.goal} data-ready={!claimed}>
                <div className={styles.lines}>
                  <b dir="auto">{name}</b>
                  <TimeLeft label={t('gifts.endsIn')} until={endsAt} />
                </div>
                <ClaimButton
                  what={name}
                  gold={gold}
                  ready
                  claimed={claimed}
                  onClaim={() => void mutate(ClaimEvent, { id }, t('gained', { count: gold }))}
                />
              </li>
            ))}
          </Cards>
        </Section>
      )}
      <Coupon />
    </RoomDialog>
  );
}

function Attendance(): ReactNode {
  const t = useTranslations('hub');
  const { hub, mutate } = useHubScreen();
  const { claimed, day: today, rewards } = hub.attendance;
  const gold = rewards[today] ?? 0;
  return (
    <Section title={t('gifts.attendance')} hint={t('gifts.attendanceHint')}>
      <ol className={styles.days}>
        {rewards.map((reward, day) => (
          <li key={day} aria-current={day === today ? 'date' : undefined}>
            <small>{t('gifts.day', { day: day + 1 })}</small>
            {day < today || (day === today && claimed) ? (
              <Glyph name="check" size={22} className={styles.taken} label={t('claimed')} />
            ) : (
              <Amount of="gold" count={reward} />
            )}
          </li>
        ))}
      </ol>
      <ClaimButton
        what={t('gifts.attendance')}
        gold={gold}
        ready
        claimed={claimed}
        onClaim={() => void mutate(ClaimAttendance, {}, t('gained', { count: gold }))}
      />
    </Section>
  );
}

function Coupon(): ReactNode {
  const t = useTranslations('hub');
  const { mutate, say } = useHubScreen();
  const [code, setCode] = useState('');

  async function redeem(): Promise<void> {
    const next = await mutate(RedeemCoupon, { code });
    if (!next) return;
    say(t('gained', { count: next.goldGained }), 'good');
    setCode('');
  }

  return (
    <Section title={t('gifts.coupon')}>
      <form
        className={styles.coupon}
        onSubmit={(event) => {
          event.preventDefault();
          void redeem();
        }}
      >
        <TextField
          label={t('gifts.code')}
          value={code}
          required
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          onChange={({ target }) => setCode(target.value)}
        />
        <Button type="submit">{t('gifts.redeem')}</Button>
      </form>
    </Section>
  );
}
