import { ListAuditLog, type ListAuditLogQuery } from '@chaosforge/client/staff';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { hasMessage } from '@/i18n/keys';
import { raceHref } from '@/race/race-href';
import { ListPanel, paged, PlayerLink, Row, Tag, useDateTime, useDeletedName } from './rows';

type Entry = ListAuditLogQuery['items'][number];

export function AuditLog({ playerId }: { readonly playerId?: string }): ReactNode {
  const t = useTranslations('admin');
  const load = paged(ListAuditLog, { playerId });
  return (
    <ListPanel title={t('tab.log')} load={load}>
      {(entry) => <EntryRow key={entry.id} entry={entry} />}
    </ListPanel>
  );
}

function EntryRow({ entry }: { readonly entry: Entry }): ReactNode {
  const t = useTranslations('admin');
  const dateTime = useDateTime();
  const deletedName = useDeletedName();
  const { act, actorId, playerId, details } = entry;
  const actorName = entry.actorName || deletedName(actorId ?? '');
  const player = entry.player ?? (playerId ? { id: playerId, name: deletedName(playerId) } : null);
  const { runId, raceId, from, to, role, kind, gold, startsAt, endsAt } = details;
  const verb = `act.${act === 'START_JOB' ? String(kind) : act}.verb`;
  const roleName = `role.${role ?? 'none'}`;
  const head = (
    <>
      <Tag>{hasMessage(t, verb) ? t(verb) : act}</Tag>
      <PlayerLink player={player} />
      <bdi>{details.title ?? details.code ?? details.name}</bdi>
    </>
  );
  const facts = [
    t(actorId ? 'log.by' : 'log.byOperator', { name: actorName }),
    dateTime(entry.at),
    runId && (
      <Link href={`/runs/${runId}`} prefetch={false}>
        {t('log.run')}
      </Link>
    ),
    raceId && (
      <Link href={raceHref({ id: String(raceId) })} prefetch={false}>
        {t('log.race')}
      </Link>
    ),
    from && to && `${from} → ${to}`,
    role !== undefined && hasMessage(t, roleName) && t(roleName),
    gold && t('gold', { gold }),
    startsAt && endsAt && `${dateTime(String(startsAt))} – ${dateTime(String(endsAt))}`,
  ];
  return <Row head={head} facts={facts} quote={entry.reason} />;
}
