import { PHASE_DEVELOPMENT_SERVER } from 'next/constants.js';

process.env.NEXT_TELEMETRY_DISABLED = '1';

const API_PATHS = ['/graphql', '/api/:path*'];

/** @returns {import('next').NextConfig} */
export default function config(phase) {
  // In production the API stands in front of the site. In development it is the other way round.
  const api = phase === PHASE_DEVELOPMENT_SERVER && process.env.CHAOSFORGE_API_URL;
  return {
    agentRules: false,
    experimental: { agentUpgrade: false, agentFeedback: false, mcpServer: false },
    devIndicators: false,
    allowedDevOrigins: ['127.0.0.1'],
    // Next would send the title and the card after the head to all but the chat apps that it knows.
    htmlLimitedBots: /.*/,
    poweredByHeader: false,
    // `npm run typecheck` does this, so that a player's first `npm start` need not wait for it.
    typescript: { ignoreBuildErrors: true },
    // All that next-intl's plugin would do here, without the compiler and watcher that it loads.
    turbopack: { resolveAlias: { 'next-intl/config': './src/i18n/request.ts' } },
    rewrites: () => (api ? API_PATHS.map((source) => ({ source, destination: api + source })) : []),
    redirects: () => [
      // Chromium asks for this whenever a change of page leaves the head without an icon for a moment.
      { source: '/favicon.ico', destination: '/icon.svg', permanent: true },
      // Next would take the ending off before the page saw it, and show another player.
      { source: '/players/:name([^/]+\\.rsc)', destination: '/players/:name~', permanent: false },
    ],
    headers: () => [
      {
        source: '/:path*',
        headers: [
          { key: 'X-Content-Type-Options', value: 'nosniff' },
          { key: 'Referrer-Policy', value: 'same-origin' },
        ],
      },
    ],
  };
}
