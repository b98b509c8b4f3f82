import { HOUR_MS, metrics } from '@chaosforge/platform';
import { ManualClock } from '@chaosforge/domain/testing';
import { jest } from '@jest/globals';
import { ClientAddresses } from '../src/request-context/client-addresses.js';

const PROXY = '100.64.0.9';
const clock = new ManualClock('2026-11-18T12:00:00Z');
let addresses, warn;
beforeEach(() => {
  warn = jest.fn();
  addresses = new ClientAddresses({ trustedProxies: ['100.64.0.0/10', 'fd00::/8'] }, clock, {
    warn,
  });
  metrics.forwardedIgnored.reset();
});

const request = (remoteAddress, headers = {}) => ({ socket: { remoteAddress }, headers });
const forwarding = (header) => ({ 'x-forwarded-for': header });

it.each([
  ['203.0.113.7', '203.0.113.7'],
  ['203.0.113.7:51234', '203.0.113.7'],
  ['::ffff:203.0.113.7', '203.0.113.7'],
  ['[::ffff:cb00:7107]:51234', '203.0.113.7'],
  ['64:ff9b::203.0.113.7', '203.0.113.7'],
  ['2001:DB8:0:1::7', '2001:db8:0:1::/64'],
  ['[2001:db8:0:1::7]', '2001:db8:0:1::/64'],
  ['[2001:db8:0:1::7]:51234', '2001:db8:0:1::/64'],
  ['2001:db8:0:1:2:3:4:5:51234', '2001:db8:0:1::/64'],
  ['fe80::7%eth0', 'fe80:0:0:0::/64'],
  ['203.0.113.7:51234, 100.100.0.1:443,[fd00::1]:443', '203.0.113.7'],
])('reads %s from a trusted proxy as %s', (header, address) => {
  expect(addresses.of(request(`::ffff:${PROXY}`, forwarding(header)))).toBe(address);
  expect(warn).not.toHaveBeenCalled();
});

it.each([
  ['untrusted_peer', '198.51.100.1', forwarding('203.0.113.7'), '198.51.100.1'],
  ['untrusted_hop', PROXY, forwarding('203.0.113.7, 198.51.100.1:80'), '198.51.100.1'],
  ['unreadable', PROXY, forwarding('203.0.113.7, unknown'), PROXY],
  ['unreadable', PROXY, forwarding('51234'), PROXY],
  ['other_header', PROXY, { forwarded: 'for=203.0.113.7' }, PROXY],
  ['other_header', PROXY, { 'x-real-ip': '203.0.113.7' }, PROXY],
])(
  'counts %s each time, and logs it hourly with no address',
  async (reason, peer, headers, counted) => {
    for (const waitMs of [0, 1, HOUR_MS, 1]) {
      clock.advance(waitMs);
      expect(addresses.of(request(peer, headers))).toBe(counted);
    }
    expect((await metrics.forwardedIgnored.get()).values).toEqual([
      { labels: { reason }, value: 4 },
    ]);
    expect(warn.mock.calls.map(([details]) => details.reason)).toEqual([reason, reason]);
    expect(JSON.stringify(warn.mock.calls)).not.toMatch(/\d+\.\d+/);
  },
);

it("believes this process's own site about its visitor, and nobody else", () => {
  const page = request('203.0.113.7', { 'x-chaosforge-visitor': 'secret 192.0.2.1' });
  expect(addresses.of(page)).toBe('203.0.113.7');
  addresses.addVisitorHeader(page);
  const asked = request('127.0.0.1', { ...page.headers, ...forwarding('192.0.2.1') });
  expect(addresses.of(asked)).toBe('203.0.113.7');
  expect(warn).not.toHaveBeenCalled();
});
