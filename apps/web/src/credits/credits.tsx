import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Icon } from '../art';
import { Page, Panel } from '../ui/panel';
import styles from './credits.module.css';

const SAMPLES = ['stone_colossus', 'fire_imp', 'ink_kraken', 'harpy_matron', 'chaos_smith'];

const FONTS = [
  ['Cinzel', 'https://github.com/NDISCOVER/Cinzel', '© 2020 The Cinzel Project Authors'],
  ['Nunito', 'https://github.com/googlefonts/nunito', '© 2014 The Nunito Project Authors'],
] as const;

const CARD_FONTS = [
  [
    'Gowun Dodum',
    'https://github.com/yangheeryu/Gowun-Dodum',
    '© 2021 The Gowun Dodum Project Authors, OFL-1.1',
  ],
  [
    'Kosugi Maru',
    'https://github.com/googlefonts/kosugi-maru',
    '© 2010 The Kosugi Maru Project Authors, Apache-2.0',
  ],
  ['Huninn', 'https://github.com/justfont/Huninn', '© 2025 The Huninn Project Authors, OFL-1.1'],
  [
    'ZCOOL KuaiLe',
    'https://github.com/googlefonts/zcool-kuaile',
    '© 2018 The ZCOOL KuaiLe Project Authors, OFL-1.1',
  ],
] as const;

/** The libraries that reach the browser. */
const LIBRARIES = [
  ['PixiJS', 'https://pixijs.com', 'MIT'],
  ['ZzFX', 'https://github.com/KilledByAPixel/ZzFX', 'MIT'],
  ['React', 'https://react.dev', 'MIT'],
  ['Next.js', 'https://nextjs.org', 'MIT'],
  ['next-intl', 'https://next-intl.dev', 'MIT'],
  ['Floating UI', 'https://floating-ui.com', 'MIT'],
  ['clsx', 'https://github.com/lukeed/clsx', 'MIT'],
  ['graphql-ws', 'https://the-guild.dev/graphql/ws', 'MIT'],
  ['noble', 'https://paulmillr.com/noble/', 'MIT'],
  ['Zod', 'https://zod.dev', 'MIT'],
  ['fflate', 'https://101arrowz.github.io/fflate', 'MIT'],
  ['canonicalize', 'https://github.com/erdtman/canonicalize', 'Apache-2.0'],
] as const;

function linkTo(href: string): (text: ReactNode) => ReactNode {
  return (text) => <a href={href}>{text}</a>;
}

function Works({
  works,
}: {
  readonly works: readonly (readonly [string, string, string])[];
}): ReactNode {
  return (
    <ul className={styles.works}>
      {works.map(([name, href, terms]) => (
        <li key={name} lang="en">
          <a href={href}>{name}</a> {terms}
        </li>
      ))}
    </ul>
  );
}

export function Credits(): ReactNode {
  const t = useTranslations('credits');
  return (
    <Page title={t('title')} lead={t('lead')} narrow>
      <Panel title={t('art.title')}>
        <div className={styles.samples}>
          {SAMPLES.map((id) => (
            <Icon key={id} kind="monster" id={id} size="min(72px, 14vw)" />
          ))}
        </div>
        <p>
          {t.rich('art.text', {
            site: linkTo('https://game-icons.net'),
            authors: linkTo('https://github.com/game-icons/icons/blob/master/license.txt'),
            licence: linkTo('https://creativecommons.org/licenses/by/3.0/'),
          })}
        </p>
        <p>{t('art.changes')}</p>
      </Panel>
      <Panel title={t('fonts.title')}>
        <p>{t.rich('fonts.text', { licence: linkTo('https://openfontlicense.org') })}</p>
        <Works works={FONTS} />
        <p>{t('fonts.cards')}</p>
        <Works works={CARD_FONTS} />
      </Panel>
      <Panel title={t('software.title')}>
        <p>{t('software.text')}</p>
        <Works works={LIBRARIES} />
      </Panel>
      <Panel title={t('translations.title')}>
        <p>{t('translations.text')}</p>
      </Panel>
    </Page>
  );
}
