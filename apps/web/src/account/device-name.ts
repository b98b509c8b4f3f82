type Signs = readonly (readonly [sign: RegExp, name: string])[];

// The order matters: Edge also calls itself Chrome, Chrome Safari, and Android Linux.
const BROWSERS: Signs = [
  [/Edg\w*\//, 'Edge'],
  [/OPR\//, 'Opera'],
  [/Whale\//, 'Whale'],
  [/SamsungBrowser\//, 'Samsung Internet'],
  [/Firefox\/|FxiOS\//, 'Firefox'],
  [/Chrome\/|CriOS\//, 'Chrome'],
  [/Safari\//, 'Safari'],
];
const SYSTEMS: Signs = [
  [/iPhone/, 'iPhone'],
  [/iPad/, 'iPad'],
  [/Android/, 'Android'],
  [/Windows/, 'Windows'],
  [/CrOS/, 'ChromeOS'],
  [/Macintosh/, 'macOS'],
  [/Linux/, 'Linux'],
];

/** Such as "Firefox · Windows". A program's User-Agent stays as it is. */
export function deviceName(userAgent: string): string {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (signs) => signs.find(([sign]) => sign.test(userAgent))?.[1] ?? [],
  );
  return names.join(' · ') || userAgent;
}
