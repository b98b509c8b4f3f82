import { ListCoupons, ListEvents } from '@chaosforge/client/admin';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { TextField } from '@/ui/field';
import { StaffAction } from './staff-action';
import { ListPanel, Row, Tag, useDateTime, whole } from './rows';

const GOLD_MAX = 100_000;
const USES_MAX = 1_000_000_000;
const TITLE_LENGTH_MAX = 80;

function GoldField(): ReactNode {
  const t = useTranslations('admin.field');
  return <TextField name="gold" type="number" label={t('gold')} required min={1} max={GOLD_MAX} />;
}

function Title({ text, ended }: { readonly text: string; readonly ended: boolean }): ReactNode {
  const t = useTranslations('admin');
  return (
    <>
      <bdi>{text}</bdi>
      {ended && <Tag>{t('ended')}</Tag>}
    </>
  );
}

export function Events(): ReactNode {
  const t = useTranslations('admin');
  const dateTime = useDateTime();
  const add = (
    <StaffAction name="CREATE_EVENT" tone="brass">
      <TextField
        name="title"
        label={t('field.name')}
        required
        maxLength={TITLE_LENGTH_MAX}
        data-autofocus
      />
      <GoldField />
      <TextField
        name="startsAt"
        type="datetime-local"
        label={t('field.starts')}
        hint={t('field.blankNow')}
      />
      <TextField name="endsAt" type="datetime-local" label={t('field.ends')} required />
    </StaffAction>
  );
  const load = whole(ListEvents);
  return (
    <ListPanel title={t('events')} actions={add} load={load}>
      {({ id, title, gold, startsAt, endsAt, ended }) => (
        <Row
          key={id}
          head={<Title text={title} ended={ended} />}
          facts={[t('gold', { gold }), `${dateTime(startsAt)} – ${dateTime(endsAt)}`]}
        >
          {!ended && <StaffAction name="END_EVENT" tone="danger" subject={title} target={id} />}
        </Row>
      )}
    </ListPanel>
  );
}

export function Coupons(): ReactNode {
  const t = useTranslations('admin');
  const dateTime = useDateTime();
  const unlimited = t('field.blankUnlimited');
  const add = (
    <StaffAction name="CREATE_COUPON" tone="brass">
      <TextField name="code" label={t('field.code')} hint={t('field.blankRandom')} data-autofocus />
      <GoldField />
      <TextField
        name="usesMax"
        type="number"
        label={t('field.uses')}
        hint={unlimited}
        min={1}
        max={USES_MAX}
      />
      <TextField name="expiresAt" type="datetime-local" label={t('field.ends')} hint={unlimited} />
    </StaffAction>
  );
  const load = whole(ListCoupons);
  return (
    <ListPanel title={t('coupons')} actions={add} load={load}>
      {({ code, gold, uses, usesMax, expiresAt, ended }) => (
        <Row
          key={code}
          head={<Title text={code} ended={ended} />}
          facts={[
            t('gold', { gold }),
            usesMax === null ? t('uses', { uses }) : t('usesOf', { uses, max: usesMax }),
            expiresAt && t('until', { time: dateTime(expiresAt) }),
          ]}
        >
          {!ended && <StaffAction name="END_COUPON" tone="danger" subject={code} target={code} />}
        </Row>
      )}
    </ListPanel>
  );
}
