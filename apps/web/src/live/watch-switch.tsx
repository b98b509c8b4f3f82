import { SetWatchable, Watchable } from '@chaosforge/client/watchable';
import { useTranslations } from 'next-intl';
import { useId, useState, type ReactNode } from 'react';
import { request } from '@/api/request';
import { useQuery } from '@/api/use-query';
import { Refused } from '@/refusal/refused';
import { useTask } from '@/refusal/use-task';
import { Panel } from '@/ui/panel';
import styles from './live.module.css';

/** Whether others may watch the signed-in player. It shows only what the server has agreed to. */
export function WatchSwitch(): ReactNode {
  const t = useTranslations('live.switch');
  const hint = useId();
  const { data, error, reload } = useQuery(Watchable);
  const [changed, setChanged] = useState<boolean>();
  const task = useTask();
  const on = changed ?? data?.me?.watchable;
  const change = (watchable: boolean): void =>
    task.run(async () => {
      await request(SetWatchable, { watchable });
      setChanged(watchable);
    });
  return (
    <Panel title={t('title')}>
      <label className={styles.switch}>
        <input
          type="checkbox"
          role="switch"
          aria-describedby={hint}
          checked={on ?? false}
          disabled={on === undefined}
          onChange={({ target }) => change(target.checked)}
        />
        {t('label')}
      </label>
      <small id={hint} className="text-note">
        {t('hint')}
      </small>
      {error && <Refused error={error} onRetry={reload} />}
      {task.error && <Refused error={task.error} />}
    </Panel>
  );
}
