import type { WareSpec } from '@chaosforge/engine';
import type { AriaAttributes, ReactNode } from 'react';
import styles from './art.module.css';
import { layerOf, type GlyphName } from './atlas';

export type IconKind =
  | 'item'
  | 'fitting'
  | 'position'
  | 'monster'
  | 'chimera'
  | 'blessing'
  | 'ruin'
  | 'synergy'
  | 'element'
  | 'status'
  | 'currency'
  | 'biome'
  | 'material'
  | 'hub';

interface Look {
  /** Pixels, or any CSS length. */
  readonly size?: number | string;
  /** Without one the picture is decoration, and screen readers pass it by. */
  readonly label?: string;
  readonly className?: string;
}

function named(label: string | undefined): AriaAttributes & { role?: 'img' } {
  return label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
}

export function Icon(props: Look & { readonly kind: IconKind; readonly id: string }): ReactNode {
  const { kind, id, size, label, className = '' } = props;
  const plain = layerOf(`${kind}/${id}`);
  // `Wearing` sets these variables.
  const background = kind === 'position' ? `var(--skin-${id}, ${plain})` : plain;
  return (
    <span
      className={`${styles.icon} ${className}`}
      style={{ width: size, height: size, background }}
      {...named(label)}
    />
  );
}

export function WareIcon({ spec, ...look }: Look & { readonly spec: WareSpec }): ReactNode {
  return <Icon kind={spec.kind === 'item' ? 'item' : 'fitting'} id={spec.id} {...look} />;
}

/** A mark in the colour of the text around it. */
export function Glyph(props: Look & { readonly name: GlyphName }): ReactNode {
  const { name, size, label, className = '' } = props;
  return (
    <span
      className={`${styles.glyph} ${className}`}
      style={{ width: size, height: size, mask: layerOf(name) }}
      {...named(label)}
    />
  );
}
