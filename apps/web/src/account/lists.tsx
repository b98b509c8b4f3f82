import {
  CreateApiToken,
  RevokeApiToken,
  SignOutDevice,
  Unfollow,
  type AccountFragment,
  type CreateApiTokenMutation,
  type CredentialFragment,
} from '@chaosforge/client/account';
import { useFormatter, useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useRef, useState, type ReactNode } from 'react';
import { request } from '@/api/request';
import { Glyph } from '@/art';
import { profileHref } from '@/boards/profile-href';
import { PlayerLink } from '@/boards/row-parts';
import { Refused } from '@/refusal/refused';
import { useTask } from '@/refusal/use-task';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Notice } from '@/ui/notice';
import { Panel } from '@/ui/panel';
import { listApiTokens } from './account-api';
import styles from './account.module.css';
import { deviceName } from './device-name';
import { Form } from './form';
import type { Field } from './form-fields';
import { Secret } from './secret';
import { Row, Rows } from './setting';

interface ListProps {
  readonly account: AccountFragment;
  readonly onChange: () => void;
}

interface RemoveButtonProps {
  readonly verb: string;
  /** Tells one row's button from the next, for a screen reader. */
  readonly object: string;
  readonly onClick: () => void;
}

function RemoveButton({ verb, object, onClick }: RemoveButtonProps): ReactNode {
  return (
    <Button size="small" aria-label={`${verb}: ${object}`} onClick={onClick}>
      {verb}
    </Button>
  );
}

function Dates({ credential }: { readonly credential: CredentialFragment }): ReactNode {
  const t = useTranslations('account');
  const format = useFormatter();
  const date = (time: string): string => format.dateTime(new Date(time), { dateStyle: 'medium' });
  return t('dates', { added: date(credential.createdAt), used: date(credential.lastUsedAt) });
}

export function Devices({ account, onChange }: ListProps): ReactNode {
  const t = useTranslations('account');
  const { run, error } = useTask();
  return (
    <Panel title={t('devices.title')}>
      <Rows>
        {account.devices.map((device) => {
          const name = deviceName(device.label) || t('devices.unknown');
          return (
            <Row key={device.id} glyph="home" title={name} detail={<Dates credential={device} />}>
              {device.current ? (
                <mark>{t('devices.current')}</mark>
              ) : (
                <RemoveButton
                  verb={t('verb.logout')}
                  object={name}
                  onClick={() =>
                    run(() => request(SignOutDevice, { id: device.id }).finally(onChange))
                  }
                />
              )}
            </Row>
          );
        })}
      </Rows>
      {error && <Refused error={error} />}
    </Panel>
  );
}

export function Following({ account, onChange }: ListProps): ReactNode {
  const t = useTranslations('account');
  const boards = useTranslations('boards');
  const router = useRouter();
  const { run, error } = useTask();
  const open = (form: FormData): void => router.push(profileHref(form.get('player') as string));
  return (
    <Panel title={t('following')}>
      <form className={styles.search} action={open}>
        <TextField name="player" label={t('find')} required autoComplete="off" />
        <Button type="submit" aria-label={boards('pager.go')}>
          <Glyph name="search" />
        </Button>
      </form>
      {account.following.length > 0 && (
        <Rows>
          {account.following.map(({ id, name, level }) => (
            <Row
              key={id}
              glyph="follow"
              title={<PlayerLink name={name} />}
              detail={boards('level', { level })}
            >
              <RemoveButton
                verb={t('verb.unfollow')}
                object={name}
                onClick={() => run(() => request(Unfollow, { id }).finally(onChange))}
              />
            </Row>
          ))}
        </Rows>
      )}
      {error && <Refused error={error} />}
    </Panel>
  );
}

/** The server normalizes a label's spaces and marks, so labels are compared without them. */
function lettersOf(label: string): string {
  return label.normalize('NFKC').replace(/[^\p{L}\p{N}]/gu, '');
}

export function Tokens({ account, onChange }: ListProps): ReactNode {
  const t = useTranslations('account');
  const { run, error } = useTask();
  const [made, setMade] = useState<CreateApiTokenMutation['createApiToken']>();
  /** The tokens that there were just before the last one was asked for. */
  const earlier = useRef<readonly string[]>(undefined);

  async function revoke(id: string): Promise<void> {
    await request(RevokeApiToken, { id }).finally(onChange);
    if (id === made?.credential.id) setMade(undefined);
  }

  async function create(field: Field): Promise<void> {
    earlier.current = undefined;
    earlier.current = (await listApiTokens()).map(({ id }) => id);
    setMade((await request(CreateApiToken, { label: field('label') })).createApiToken);
    onChange();
  }

  /** If the lost reply held a new token, revokes that one and creates another to show. */
  async function wasCreated(field: Field): Promise<boolean> {
    const { current: known } = earlier;
    if (!known) return false;
    const unseen = (await listApiTokens()).find(
      ({ id, label }) => !known.includes(id) && lettersOf(label) === lettersOf(field('label')),
    );
    if (!unseen) return false;
    await request(RevokeApiToken, { id: unseen.id });
    await create(field);
    return true;
  }

  return (
    <Panel title={t('tokens.title')}>
      <p className={styles.about}>{t('tokens.about')}</p>
      {account.apiTokens.length > 0 && (
        <Rows>
          {account.apiTokens.map((token) => (
            <Row
              key={token.id}
              glyph="module"
              title={<bdi>{token.label}</bdi>}
              detail={<Dates credential={token} />}
            >
              <RemoveButton
                verb={t('verb.revoke')}
                object={token.label}
                onClick={() => run(() => revoke(token.id))}
              />
            </Row>
          ))}
        </Rows>
      )}
      {error && <Refused error={error} />}
      {made && (
        <>
          <Secret key={made.token} value={made.token} />
          <Notice tone="warn">{t('tokens.once')}</Notice>
        </>
      )}
      <Form verb={t('verb.createToken')} tone="enamel" onSubmit={create} checkApplied={wasCreated}>
        <TextField name="label" label={t('tokens.label')} required autoComplete="off" />
      </Form>
    </Panel>
  );
}
