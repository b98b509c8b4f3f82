import type { ReactNode } from 'react';

/** Strokes on a 24-unit square. */
const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  check: 'M5 13l4.5 4.5L19 7',
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  plus: 'M12 6v12M6 12h12',
  up: 'M6 12l6-6 6 6M6 18l6-6 6 6',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
  rotate: 'M20 4v5h-5M19.5 9A8 8 0 1020 13',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3',
  unlock: 'M6 11h12v9H6zM8.5 11V7a3.5 3.5 0 016.7-1.4',
  dice: 'M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1',
  hammer: 'M13 3l8 8-3 3-8-8zM13 11l-9 9',
  swords: 'M4 4l13 13M20 4L7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3',
  sword: 'M20 4L8 16M20 4v4l-9 8M20 4h-4l-8 9M5 12l7 7M8 16l-4 4',
  heart: 'M12 20l-7-7a4.5 4.5 0 017-5.5 4.5 4.5 0 017 5.5z',
  shield: 'M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6z',
  bolt: 'M13 3L5 14h6l-1 7 9-12h-6z',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  grid: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  chest: 'M4 11V9a4 4 0 014-4h8a4 4 0 014 4v10H4v-8h16M12 11v3',
  star: 'M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4-5.6-3.3-5.6 3.3 1.4-6.4L3 9.6 9.3 9z',
  crown: 'M4 18L3 7l5 4 4-7 4 7 5-4-1 11z',
  warning: 'M12 4l9 16H3zM12 10v4M12 17h.1',
  help: 'M9 9a3 3 0 114.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18h.1',
  globe: 'M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  user: 'M12 4a4 4 0 100 8 4 4 0 000-8zM4 21c1-8 15-8 16 0',
  play: 'M8 5l11 7-11 7z',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
} as const;

export type GlyphName = keyof typeof PATHS;

/** A small sign in the colour and size of the text around it. It says nothing to a reader. */
export function Glyph({ name }: { readonly name: GlyphName }): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      width="1.2em"
      height="1.2em"
      fill="none"
      stroke="currentColor"
      strokeWidth="2.2"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: 'none', verticalAlign: '-0.22em' }}
      aria-hidden
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
