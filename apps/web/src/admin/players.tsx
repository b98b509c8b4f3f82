import {
  FindPlayerOrRun,
  ListDossierRuns,
  ListStaff,
  ReadDossier,
  type DossierFragment,
} from '@chaosforge/client/admin';
import { foldCode } from '@chaosforge/replay';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useRouter, useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { request } from '@/api/request';
import { useSession } from '@/api/session';
import { useQuery } from '@/api/use-query';
import { profileHref } from '@/boards/profile-href';
import { batchOf } from '@/boards/growing-list';
import { Refused } from '@/refusal/refused';
import { useTask } from '@/refusal/use-task';
import { PlayerMatches } from '@/runs/player-matches';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Loading, Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { StaffAction } from './staff-action';
import styles from './admin.module.css';
import { AuditLog } from './audit-log';
import { useAdmin } from './admin-context';
import { RenameAction, RoleAction } from './player-actions';
import { Poems } from './poems';
import { Reports } from './reports';
import { dossierHref, ListPanel, PlayerLink, Row, Tag, useDateTime, whole } from './rows';
import { RunRow } from './runs';

const RUN_ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/;

export function Players({ playerId }: { readonly playerId: string | null }): ReactNode {
  const t = useTranslations('admin');
  const load = whole(ListStaff);
  return (
    <>
      <Search />
      {playerId ? (
        <PlayerDetails key={playerId} id={playerId} />
      ) : (
        <ListPanel title={t('staff')} load={load}>
          {(dossier) => <DossierRow key={dossier.player.id} dossier={dossier} />}
        </ListPanel>
      )}
    </>
  );
}

function Search(): ReactNode {
  const t = useTranslations('admin.search');
  const router = useRouter();
  const { run: perform, error } = useTask();
  const [typed, setTyped] = useState('');
  const [missed, setMissed] = useState(false);

  async function find(): Promise<void> {
    const { player, run } = await request(FindPlayerOrRun, {
      name: typed,
      runId: RUN_ID.exec(foldCode(typed, 'id'))?.[0] ?? '',
    });
    setMissed(!player && !run);
    if (run) router.push(`${dossierHref(run.player.id)}&run=${run.id}`);
    else if (player) router.push(dossierHref(player.id));
  }

  return (
    <Panel>
      <form
        role="search"
        className={styles.search}
        onSubmit={(event) => {
          event.preventDefault();
          perform(find);
        }}
      >
        <TextField
          label={t('label')}
          value={typed}
          required
          autoCapitalize="none"
          spellCheck={false}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" tone="brass">
          {t('verb')}
        </Button>
      </form>
      <PlayerMatches
        typed={typed}
        onChoose={({ id }) => {
          setTyped('');
          setMissed(false);
          router.push(dossierHref(id));
        }}
      />
      {missed && <Notice tone="warn">{t('missed')}</Notice>}
      {error && <Refused error={error} />}
    </Panel>
  );
}

/** One player's dossier, reports, runs, poems and audit log. */
function PlayerDetails({ id }: { readonly id: string }): ReactNode {
  const t = useTranslations('admin');
  const runId = useSearchParams().get('run') ?? '';
  const { data, error, reload } = useQuery(ReadDossier, { id, runId }, useAdmin().revision);

  // The log is all that is left of a deleted account.
  if (error?.code === 'NOT_FOUND') return <AuditLog playerId={id} />;
  if (error) return <Refused error={error} onRetry={reload} />;
  if (!data) return <Loading />;
  return (
    <>
      <Panel title={<bdi>{data.dossier.player.name}</bdi>}>
        <ul className={styles.rows}>
          <DossierRow dossier={data.dossier} />
          {data.run && <RunRow run={data.run} />}
        </ul>
      </Panel>
      <Reports playerId={id} />
      <ListPanel
        title={t('runs')}
        load={async (after) =>
          batchOf((await request(ListDossierRuns, { id, after })).dossier.player.runs)
        }
      >
        {(run) => <RunRow key={run.id} run={run} />}
      </ListPanel>
      <Poems playerId={id} />
      <AuditLog playerId={id} />
    </>
  );
}

function DossierRow({ dossier }: { readonly dossier: DossierFragment }): ReactNode {
  const t = useTranslations('admin');
  const dateTime = useDateTime();
  const { me } = useSession();
  const isAdmin = useAdmin().role === 'ADMIN';
  const { player, role, bannedAt } = dossier;
  const about = { subject: player.name, target: player.id };
  const head = (
    <>
      <PlayerLink player={player} />
      {role && <Tag tone="good">{t(`role.${role}`)}</Tag>}
      {player.bot && <Tag>{t('player.bot')}</Tag>}
      {bannedAt && <Tag tone="bad">{t('player.banned', { time: dateTime(bannedAt) })}</Tag>}
    </>
  );
  const facts = [
    t('player.facts', { level: player.level, time: dateTime(player.createdAt) }),
    <Link href={profileHref(player.name)} prefetch={false}>
      {t('player.profile')}
    </Link>,
  ];
  return (
    <Row head={head} facts={facts}>
      {me?.id !== player.id && (isAdmin || !role) && (
        <>
          {isAdmin && !player.guest && <RoleAction player={player} role={role} />}
          <RenameAction player={player} />
          {bannedAt ? (
            <StaffAction name="UNBAN" {...about} />
          ) : (
            <StaffAction name="BAN" tone="danger" {...about} />
          )}
        </>
      )}
    </Row>
  );
}
