import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PERIOD, type Period } from '@/boards/board-api';
import { useBoardText } from '@/boards/use-board-text';
import { TextField } from '@/ui/field';
import { Panel } from '@/ui/panel';
import { StaffAction } from './staff-action';
import { Row, Rows, Tag, useDateTime, whole } from './rows';

const NAME_LENGTH_MAX = 40;

interface Season {
  readonly period: Period & { readonly startsAt: string; readonly endsAt: string };
  readonly scheduled: boolean;
}

const PLAN = `query Seasons { items: seasonPlan { period { ${PERIOD} } scheduled } }`;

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
  return (
    <Panel title={t('seasons')} actions={add}>
      <Rows load={whole<Season>(PLAN)}>
        {({ period, scheduled }) => {
          const about = { subject: text.period(period), given: { from: dayOf(period.startsAt) } };
          const head = (
            <>
              <bdi>{about.subject}</bdi>
              {scheduled && <Tag tone="good">{t('scheduled')}</Tag>}
            </>
          );
          return (
            <Row
              key={period.key}
              head={head}
              facts={[`${dateTime(period.startsAt)} – ${dateTime(period.endsAt)}`]}
            >
              <StaffAction name="EDIT_SEASON" {...about}>
                <SeasonFields period={period} />
              </StaffAction>
              {scheduled && <StaffAction name="CANCEL_SEASON" tone="danger" {...about} />}
            </Row>
          );
        }}
      </Rows>
    </Panel>
  );
}

function SeasonFields({ period }: { readonly period?: Season['period'] }): ReactNode {
  const t = useTranslations('admin.field');
  return (
    <>
      <TextField
        name="name"
        label={t('name')}
        maxLength={NAME_LENGTH_MAX}
        defaultValue={period?.name ?? ''}
        data-erasable
        data-autofocus
      />
      {!period && <TextField name="from" type="date" label={t('starts')} required />}
      <TextField
        name="until"
        type="date"
        label={t('ends')}
        required
        defaultValue={period && dayOf(period.endsAt)}
      />
    </>
  );
}
