import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { CARD_SIZE, type Card, type PodiumStep } from './card';
import { familiesFor, isLight } from './fonts';
import { pictureOf } from './pictures';

/* next/og reads no style sheet, so the theme's colours are repeated here. */
const COLOURS = { night: '#0f0c1c', text: '#f3eee2', dim: '#bdb4d6', brass: '#f6dc9a' };
const STEPS = [
  { height: 230, colour: '#edbf5c' },
  { height: 180, colour: '#c5cce0' },
  { height: 140, colour: '#d09260' },
] as const;

const MARGIN = 56;
const COLUMN_WIDTH = 590;
const STEP_WIDTH = 340;
const FILL: CSSProperties = { position: 'absolute', top: 0, left: 0, ...CARD_SIZE };

/** What stands for a name that the fonts cannot write. The link's own title and line have it. */
const UNWRITTEN = '· · ·';

interface TextProps {
  readonly children: string;
  readonly size: number;
  readonly colour?: string;
  readonly display?: boolean;
  /** It shrinks to fit so many lines of this width, down to about half its size, and is then cut. */
  readonly width?: number;
  readonly lines?: number;
  readonly centred?: boolean;
}

/** A rough width in ems, which errs on the wide side. */
function emsOf(text: string): number {
  const widthOf = (character: string): number => {
    if (/[WMЖШЩЮ\u1100-\u{10ffff}]/u.test(character)) return 1.05;
    return /[\p{Lu}mw]/u.test(character) ? 0.8 : 0.58;
  };
  return Array.from(text).reduce((sum, character) => sum + widthOf(character), 0);
}

/** One line is better than two, unless its letters would be much smaller. */
function sizeToFit(text: string, box: { size: number; width: number; lines: number }): number {
  const { size, width, lines } = box;
  const onOneLine = width / emsOf(text);
  // Lines break between words, so the fewer those are, the more room is lost.
  const filled = text.split(' ').length > 3 ? 0.95 : 0.7;
  const wrapped = Math.max(onOneLine, onOneLine * lines * filled);
  return Math.min(size, Math.max(size * 0.45, onOneLine >= size * 0.7 ? onOneLine : wrapped));
}

/** All of a card's text goes through this, as only this makes sure that the fonts cover it. */
function Text(props: TextProps): ReactNode {
  const { size, colour = COLOURS.text, display, width, lines = 1, centred } = props;
  const families = familiesFor(props.children, { display });
  const text = families ? props.children : UNWRITTEN;
  const fontSize = width ? sizeToFit(text, { size, width, lines }) : size;
  const style: CSSProperties = {
    display: 'block',
    color: colour,
    fontFamily: families?.join() ?? 'latin',
    fontSize,
    lineHeight: 1.2,
    lineClamp: lines,
    wordBreak: 'break-word',
    ...(families?.some(isLight) && { WebkitTextStroke: `${fontSize / 36}px ${colour}` }),
    ...(width && { maxWidth: width }),
    ...(centred && { textAlign: 'center' }),
  };
  return <div style={style}>{text}</div>;
}

function SiteName(): ReactNode {
  return (
    <Text size={34} colour={COLOURS.brass} display>
      Chaosforge
    </Text>
  );
}

function Headline({ title, line, figure }: Card): ReactNode {
  return (
    <div
      style={{
        display: 'flex',
        flexDirection: 'column',
        justifyContent: 'space-between',
        padding: MARGIN,
      }}
    >
      <SiteName />
      <div style={{ display: 'flex', flexDirection: 'column', gap: 14 }}>
        <Text size={76} width={COLUMN_WIDTH} lines={2}>
          {title}
        </Text>
        <Text size={32} colour={COLOURS.dim} width={COLUMN_WIDTH} lines={4}>
          {line}
        </Text>
      </div>
      <div style={{ display: 'flex', flexDirection: 'column', minHeight: 40 }}>
        {figure && (
          <Text size={132} colour={COLOURS.brass} width={COLUMN_WIDTH}>
            {figure.value}
          </Text>
        )}
        {figure && (
          <Text size={32} colour={COLOURS.dim} width={COLUMN_WIDTH}>
            {figure.label}
          </Text>
        )}
      </div>
    </div>
  );
}

function Step({ place, name, points }: PodiumStep): ReactNode {
  const { height, colour } = STEPS[place - 1] ?? STEPS[2];
  const column = { display: 'flex', flexDirection: 'column', alignItems: 'center' } as const;
  return (
    <div style={{ ...column, gap: 14, width: STEP_WIDTH }}>
      <Text size={52} width={STEP_WIDTH - 16} lines={2} centred>
        {name}
      </Text>
      <div
        style={{
          ...column,
          width: STEP_WIDTH,
          height,
          paddingTop: 8,
          borderRadius: '18px 18px 0 0',
          background: colour,
        }}
      >
        <Text size={68} colour={COLOURS.night}>
          {String(place)}
        </Text>
        <Text size={30} colour={COLOURS.night}>
          {points}
        </Text>
      </div>
    </div>
  );
}

function Podium({ title, line, podium = [] }: Card): ReactNode {
  const [first, second, third] = podium;
  return (
    <div
      style={{
        display: 'flex',
        flexDirection: 'column',
        justifyContent: 'space-between',
        flexGrow: 1,
        padding: `${MARGIN}px ${MARGIN}px 0`,
      }}
    >
      <div style={{ display: 'flex', justifyContent: 'space-between' }}>
        <div style={{ display: 'flex', flexDirection: 'column' }}>
          <Text size={48}>{title}</Text>
          <Text size={30} colour={COLOURS.dim} width={780}>
            {line}
          </Text>
        </div>
        <SiteName />
      </div>
      <div style={{ display: 'flex', alignItems: 'flex-end', justifyContent: 'center', gap: 16 }}>
        {[second, first, third].map((step, at) => step && <Step key={at} {...step} />)}
      </div>
    </div>
  );
}

export function cardView(card: Card): ReactElement {
  const shade = card.podium
    ? 'rgba(15, 12, 28, 0.8)'
    : `linear-gradient(90deg, ${COLOURS.night} 46%, rgba(15, 12, 28, 0) 68%)`;
  return (
    <div style={{ display: 'flex', ...CARD_SIZE, background: COLOURS.night }}>
      <img src={pictureOf(card.chapter)} alt="" {...CARD_SIZE} style={FILL} />
      <div style={{ ...FILL, background: shade }} />
      {card.podium ? <Podium {...card} /> : <Headline {...card} />}
    </div>
  );
}
