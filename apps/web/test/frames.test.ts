import { isFrame } from '@/security/frames';

it.each([
  ['/races/K7QM-2XWD/embed', true],
  ['/races/K7QM-2XWD/overlay', true],
  ['/players/Mira/live/embed', true],
  ['/races/K7QM-2XWD', false],
  ['/races/embed', false],
  ['/players/embed', false],
])('whether other sites may frame %s is %s', (path, allowed) => {
  expect(isFrame(path)).toBe(allowed);
});
