/**
 * The pages that other sites may put in a frame. Each only shows what is public, so a stranger's
 * frame has no click to steal. They are named in full, as `/players/embed` is somebody's profile.
 */
const FRAMES = [
  /^\/runs\/[^/]+\/embed$/,
  /^\/races\/[^/]+\/(embed|overlay)$/,
  /^\/players\/[^/]+\/live\/embed$/,
  /^\/(leaderboards|daily)\/embed$/,
];

export function isFrame(path: string): boolean {
  return FRAMES.some((frame) => frame.test(path));
}
