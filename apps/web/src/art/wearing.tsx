import { POSITIONS } from '@chaosforge/engine';
import type { CSSProperties, ReactNode } from 'react';
import { layerOf } from './atlas';
import { memberFrame, motifFrame, setOf, type Looks } from './looks';
import styles from './wearing.module.css';

const PARTICLES = 14;

/** `--PREFIX-main`, `-accent`, `-shade` and `-motif`, from which style sheets paint a cosmetic. */
function paintOf(prefix: string, id: string | null | undefined): CSSProperties | undefined {
  const set = setOf(id);
  if (!set) return undefined;
  const paints = Object.entries({ ...set.palette, motif: layerOf(motifFrame(set)) });
  return Object.fromEntries(paints.map(([name, value]) => [`--${prefix}-${name}`, value]));
}

function skinsOf(looks: Looks): CSSProperties {
  return Object.fromEntries(
    POSITIONS.map((position) => [`--skin-${position}`, layerOf(memberFrame(looks, position))]),
  );
}

interface WearingProps {
  readonly looks: Looks | undefined;
  readonly children: ReactNode;
}

/** Applies cosmetics to the members, artifacts, satchels and panels inside it. It adds no box. */
export function Wearing({ looks = {}, children }: WearingProps): ReactNode {
  const worn = (['artifact', 'satchel', 'theme'] as const).filter((kind) => setOf(looks[kind]));
  const style = {
    ...(looks.member !== undefined && skinsOf(looks)),
    ...paintOf('artifact', looks.artifact),
    ...paintOf('satchel', looks.satchel),
    ...paintOf('theme', looks.theme),
  };
  return (
    <div className={styles.wearing} style={style} data-wearing={worn.join(' ')}>
      {children}
    </div>
  );
}

interface CosmeticProps {
  /** A cosmetic's id. */
  readonly id: string | null | undefined;
}

/** The particles are spread evenly, with phases and sizes mixed so that no pattern shows. */
function Particles({ id, className }: CosmeticProps & { readonly className?: string }): ReactNode {
  const style = paintOf('particle', id);
  if (!style) return null;
  const scattered = (index: number): CSSProperties => ({
    '--along': (index + 0.5) / PARTICLES,
    '--phase': ((index * 5) % PARTICLES) / PARTICLES,
    '--bulk': 0.6 + ((index * 3) % 5) / 5,
  });
  return (
    <span className={className} style={style} aria-hidden>
      {Array.from({ length: PARTICLES }, (_, index) => (
        <i key={index} style={scattered(index)} />
      ))}
    </span>
  );
}

/** A theme's light and drifting motifs. It covers its parent, as a backdrop does. */
export function Ambience({ id }: CosmeticProps): ReactNode {
  return <Particles id={id} className={styles.ambience} />;
}

/** A battle effect as a page can show it: one hit, over and over, in the middle of its parent. */
export function Burst({ id }: CosmeticProps): ReactNode {
  return <Particles id={id} className={styles.burst} />;
}

interface FramedNameProps {
  readonly frame: string | null | undefined;
  readonly children: ReactNode;
}

/** A player's name, in their title frame if they wear one. */
export function FramedName({ frame, children }: FramedNameProps): ReactNode {
  const style = paintOf('frame', frame);
  const name = <bdi>{children}</bdi>;
  if (!style) return name;
  return (
    <span className={styles.frame} style={style} data-frame={frame}>
      {name}
    </span>
  );
}
