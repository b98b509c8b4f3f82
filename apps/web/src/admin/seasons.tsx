import { ListSeasons, type PeriodFragment } from '@chaosforge/client/admin';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useBoardText } from '@/boards/use-board-text';
import { TextField } from '@/ui/field';
import { StaffAction } from './staff-action';
import { ListPanel, Row, Tag, useDateTime, whole } from './rows';

const NAME_LENGTH_MAX = 40;

const dayOf = (time: string): string => time.slice(0, 10);

export function Seasons(): ReactNode {
  const t = useTranslations('admin');
  const dateTime = useDateTime();
  const text = useBoardText();
  const add = (
    <StaffAction name="SCHEDULE_SEASON" tone="brass">
      <SeasonFields />
    </StaffAction>
  );
  const load = whole(ListSeasons);
  return (
    <ListPanel title={t('seasons')} actions={add} load={load}>
      {({ period, scheduled }) => {
        const { startsAt, endsAt } = period;
        if (!startsAt || !endsAt) return null;
        const about = { subject: text.period(period), target: dayOf(startsAt) };
        const head = (
          <>
            <bdi>{about.subject}</bdi>
            {scheduled && <Tag tone="good">{t('scheduled')}</Tag>}
          </>
        );
        return (
          <Row key={period.key} head={head} facts={[`${dateTime(startsAt)} – ${dateTime(endsAt)}`]}>
            <StaffAction name="EDIT_SEASON" {...about}>
              <SeasonFields period={period} />
            </StaffAction>
            {scheduled && <StaffAction name="CANCEL_SEASON" tone="danger" {...about} />}
          </Row>
        );
      }}
    </ListPanel>
  );
}

function SeasonFields({ period }: { readonly period?: PeriodFragment }): ReactNode {
  const t = useTranslations('admin.field');
  return (
    <>
      <TextField
        name="name"
        label={t('name')}
        maxLength={NAME_LENGTH_MAX}
        defaultValue={period?.name ?? ''}
        data-autofocus
      />
      {!period && <TextField name="from" type="date" label={t('starts')} required />}
      <TextField
        name="until"
        type="date"
        label={t('ends')}
        required
        defaultValue={dayOf(period?.endsAt ?? '')}
      />
    </>
  );
}
