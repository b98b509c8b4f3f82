import type { Position } from '@chaosforge/engine';
import type { ReactNode } from 'react';
import { Portraits } from '@/boards/portraits';
import type { Racer } from './live-race';
import type { RaceChapter } from './race-chapters';

export function squadOf({ setup }: Racer, { draft }: RaceChapter): readonly Position[] {
  return setup?.squad ?? draft.usual;
}

export function RaceSquad(props: {
  readonly racer: Racer;
  readonly chapter: RaceChapter;
}): ReactNode {
  return (
    <Portraits squad={squadOf(props.racer, props.chapter).map((position) => ({ position }))} />
  );
}
