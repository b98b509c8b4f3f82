import { entryAt, type Ticket } from '@chaosforge/engine';
import type { Defeat, FloorReview, Move, Review } from '@chaosforge/review';
import { nameOf } from './rules/english.js';
import { table, type Row } from './table.js';

/** By position, with a number for those who share one. */
function memberName({ squad }: Ticket, member: number): string {
  const { position } = entryAt(squad, member);
  const peers = [...squad.keys()].filter((other) => squad[other]?.position === position);
  const name = nameOf('position', position);
  return peers.length > 1 ? `${name} ${peers.indexOf(member) + 1}` : name;
}

function describeMove(ticket: Ticket, move: Move): string {
  const member = 'member' in move ? memberName(ticket, move.member) : '';
  const item = 'item' in move ? nameOf('item', move.item) : '';
  switch (move.kind) {
    case 'row':
      return `${member} to the ${move.row} row`;
    case 'give':
      return `${item} to ${member}`;
    case 'shift':
      return `move ${member}'s ${item}`;
    case 'repack':
      return `repack ${member}`;
    case 'attach':
      return `fit ${nameOf('fitting', move.fitting)} to ${item}`;
    case 'buy':
      return `buy ${item} for ${member}`;
    case 'buyMerge':
      return `buy and merge another ${item}`;
    case 'merge':
      return `merge two of ${item}`;
    case 'promote':
      return `use a free merge on ${item}`;
    case 'repair':
      return `repair ${item}`;
    case 'charge':
      return `charge ${item} fully`;
  }
}

function describeMoves(ticket: Ticket, moves: readonly Move[]): string {
  return moves.map((move) => describeMove(ticket, move)).join(', ');
}

function describeDefeat(ticket: Ticket, { margin, winRate, rescue }: Defeat): string[] {
  const often = (rate: number): string => `wins ${Math.floor(rate * 10)} times in 10`;
  const shortfall = margin < 100 ? `was ${100 - margin}% short, and ` : '';
  return [
    `As played, the last fight ${shortfall}${often(winRate)}.`,
    rescue
      ? `Rescue: ${describeMoves(ticket, rescue.moves)}. That ${often(rescue.winRate)}.`
      : `No rescue was found${margin < 100 ? '' : ': it was lost to luck'}.`,
  ];
}

export function describeReview(ticket: Ticket, { floors, mistakes, defeat }: Review): string[] {
  const rowOf = (floor: FloorReview): Row => ({
    floor: floor.floor,
    fight: floor.won ? 'won' : 'lost',
    margin: floor.margin,
    best: floor.bestMargin,
    'next boss': floor.bossMargin ?? '',
    'to reach the best': describeMoves(ticket, floor.moves),
  });
  const costly = mistakes.map(({ floor }) => `floor ${floor}`).join(', then ');
  return [
    `Run ${ticket.runId}, chapter ${ticket.chapter}`,
    ...(floors.length > 0 ? table(floors.map(rowOf)) : ['It ended before its first fight.']),
    ...(costly ? [`The most was thrown away on ${costly}.`] : []),
    ...(defeat ? describeDefeat(ticket, defeat) : []),
  ];
}
