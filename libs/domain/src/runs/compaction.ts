import { constants, deflateSync, inflateSync } from 'node:zlib';
import type { Action, Position, Recruit, Ticket } from '@chaosforge/engine';

/** What a run was given, and what its player did. */
export interface Play {
  ticket: Ticket;
  actions: readonly Action[];
}

type Lineup = readonly Pick<Recruit, 'position' | 'special'>[];

const VERSION = 1;

/*
 * Text that plays are likely to hold, the commonest last, with keys in the order that jsonb keeps.
 * It only saves space: a field or an action that it lacks is stored all the same. Stored runs
 * cannot be read without these very bytes, so a new dictionary is a new version.
 */
const DICTIONARY = Buffer.from(
  [
    '{"gear":1,"mark":"","type":"mark"},{"copy":1,"type":"upgrade","fitting":1},',
    '{"type":"detach","fitting":1},{"gear":1,"type":"attach","fitting":1},',
    '{"type":"addRow","member":0},{"row":"front","type":"row","member":0},{"row":"back",',
    '{"type":"lock","offer":0,"locked":true},{"item":1,"type":"replace"},{"type":"retreat"}]}',
    '{"into":1,"item":1,"type":"fuse"},{"on":true,"item":1,"type":"undercharge"},',
    '"mode":"CAMPAIGN","mode":"DEPTHS","mode":"DAILY",{"ticket":{"mode":"ARENA","purse":16,',
    '"runId":"","squad":[{"talent":100,"special":true,"position":"knight"},',
    '{"talent":100,"special":false,"position":"ochler"},',
    '{"talent":100,"special":false,"position":"mage"}],"floors":10,"chapter":1,"fatigue":{},',
    '"ruleset":1,"playerId":"","commitment":""},"actions":[',
    '{"x":4,"y":0,"type":"buyCell","member":2},{"item":1,"type":"promote"},',
    '{"to":{"x":0,"y":0,"turns":0,"member":0},"item":1,"type":"move"},',
    '{"into":1,"item":2,"type":"merge"},{"into":1,"type":"buyMerge","offer":0},',
    '{"type":"pack","items":[{"x":0,"y":0,"item":1,"turns":0},{"x":1,"y":1,"item":2,"turns":1}],',
    '"member":2},{"type":"reroll"},{"item":1,"type":"sell"},',
    '{"to":{"x":2,"y":2,"turns":0,"member":1},"type":"buy","offer":1},',
    '{"type":"fight"},{"type":"bless","choice":0},{"item":1,"type":"repair"},',
    '{"to":{"x":0,"y":0,"turns":1,"member":2},"type":"buy","offer":0},',
  ].join(''),
);

const SPECIAL_MARK = '*';
const TICKET_BYTES_USUAL = 512;

/** A version byte, then the play's JSON as a zlib stream, whose checksum reveals any damage. */
export function packPlay({ ticket, actions }: Play): Buffer {
  const stream = deflateSync(JSON.stringify({ ticket, actions }), {
    level: constants.Z_BEST_COMPRESSION,
    dictionary: DICTIONARY,
  });
  return Buffer.concat([Buffer.of(VERSION), stream]);
}

export function unpackPlay(packed: Buffer): Play {
  return JSON.parse(inflateSync(streamIn(packed), { dictionary: DICTIONARY }).toString()) as Play;
}

/** Unpacks no more than it must to pass the ticket, so `packed` may be cut off anywhere after it. */
export function unpackTicket(packed: Buffer): Ticket {
  const stream = streamIn(packed);
  const options = { dictionary: DICTIONARY, finishFlush: constants.Z_SYNC_FLUSH };
  for (let taken = TICKET_BYTES_USUAL; ; taken *= 2) {
    const start = inflateSync(stream.subarray(0, taken), options);
    const end = start.indexOf(',"actions":[');
    if (end !== -1) return (JSON.parse(`${start.toString('utf8', 0, end)}}`) as Play).ticket;
    if (taken >= stream.length) throw new Error('The packed run ends inside its ticket.');
  }
}

function streamIn(packed: Buffer): Buffer {
  if (packed[0] === VERSION) return packed.subarray(1);
  throw new Error(`The run is packed as version ${packed[0]}, and this server reads ${VERSION}.`);
}

/** The two ways in which a position may be written in a run's `lineup`. */
export function spellingsOf(position: Position): string[] {
  return [position, position + SPECIAL_MARK];
}

/** The squad of any run, with no need to unpack it. */
export function lineupOf(run: { ticket: Ticket | null; lineup: readonly string[] }): Lineup {
  return (
    run.ticket?.squad ??
    run.lineup.map((member) => ({
      position: member.replace(SPECIAL_MARK, '') as Position,
      special: member.endsWith(SPECIAL_MARK),
    }))
  );
}

interface Compacted {
  ticket: null;
  actions: null;
  actionCount: number;
  packed: Buffer;
  lineup: string[];
}

/** The columns of a run that has been judged, and so will not change again. */
export function compacted(play: Play): Compacted {
  return {
    ticket: null,
    actions: null,
    actionCount: play.actions.length,
    packed: packPlay(play),
    lineup: play.ticket.squad.map(({ position, special }) =>
      special ? position + SPECIAL_MARK : position,
    ),
  };
}
