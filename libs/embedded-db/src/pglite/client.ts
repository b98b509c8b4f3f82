import { createHash, timingSafeEqual } from 'node:crypto';
import type { Socket } from 'node:net';
import type { Backend } from './backend.js';
import { Session, type Settings } from './session.js';
import {
  bodyOf,
  ConnectionEnded,
  fatal,
  int32,
  message,
  MessageReader,
  readStrings,
  typeOf,
  type Message,
} from './wire.js';

const PROTOCOL_MAJOR = 3;
const ENCRYPTION_REQUESTS = [80_877_103, 80_877_104];
const AUTHENTICATION = { ok: 0, sendPassword: 3 };
const GREETING_BYTES_MAX = 10_000;
const GREETING_MS_MAX = 60_000;
const MESSAGE_BYTES_MAX = 256 * 1024 * 1024;

/** Query, Sync and Flush: after these the client waits for an answer. */
const ENDS_BATCH = 'QSH';
/** Parse, Bind, Describe, Execute and Close. */
const JOINS_BATCH = 'PBDEC';

/** Carries one connection from its greeting to its end. */
export async function serveClient(
  socket: Socket,
  backend: Backend,
  password: string,
): Promise<void> {
  // A broken socket shows as the end of its messages.
  socket.on('error', () => undefined);
  const reader = new MessageReader(socket[Symbol.asyncIterator]());
  let session: Session | undefined;
  try {
    socket.setTimeout(GREETING_MS_MAX, () => socket.destroy());
    const settings = await greet(socket, reader, password);
    socket.setTimeout(0);
    session = new Session(socket, settings);
    backend.join(session);
    socket.write(Buffer.concat(welcome(backend.parameters)));
    for (;;) await backend.run(session, await nextBatch(reader));
  } catch (error) {
    if (!(error instanceof ConnectionEnded)) throw error;
  } finally {
    socket.destroySoon();
    if (session) await backend.leave(session);
  }
}

async function greet(socket: Socket, reader: MessageReader, password: string): Promise<Settings> {
  let opening = await reader.opening(GREETING_BYTES_MAX);
  while (opening.length === 4 && ENCRYPTION_REQUESTS.includes(opening.readInt32BE())) {
    socket.write('N');
    opening = await reader.opening(GREETING_BYTES_MAX);
  }
  if (opening.length < 4 || opening.readInt16BE() !== PROTOCOL_MAJOR) throw new ConnectionEnded();

  socket.write(message('R', int32(AUTHENTICATION.sendPassword)));
  const answer = await reader.next(GREETING_BYTES_MAX);
  const [given = ''] = readStrings(bodyOf(answer), 1).strings;
  if (typeOf(answer) !== 'p' || !timingSafeEqual(digest(given), digest(password))) {
    socket.write(fatal('28P01', 'password authentication failed'));
    throw new ConnectionEnded();
  }
  return settingsIn(readStrings(opening.subarray(4), Infinity).strings);
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** An opening lists names and values in turn. `options` holds more, as `-c name=value`. */
function settingsIn(fields: string[]): Settings {
  const settings: Settings = {};
  for (let index = 0; index + 1 < fields.length; index += 2) {
    const [name = '', value = ''] = fields.slice(index, index + 2);
    if (name === 'options') {
      for (const [, key = '', text = ''] of value.matchAll(/-[c-] *([\w.]+)=((?:\\.|\S)*)/g)) {
        settings[key] = text.replace(/\\(.)/g, '$1');
      }
    } else if (name !== 'user' && name !== 'database') {
      settings[name] = value;
    }
  }
  return settings;
}

function welcome(parameters: Settings): Message[] {
  return [
    message('R', int32(AUTHENTICATION.ok)),
    ...Object.entries(parameters).map(([name, value]) => message('S', name, value)),
    message('Z', Buffer.from('I')),
  ];
}

async function nextBatch(reader: MessageReader): Promise<Message[]> {
  const batch: Message[] = [];
  for (;;) {
    const next = await reader.next(MESSAGE_BYTES_MAX);
    batch.push(next);
    if (ENDS_BATCH.includes(typeOf(next))) return batch;
    if (!JOINS_BATCH.includes(typeOf(next))) throw new ConnectionEnded();
  }
}
