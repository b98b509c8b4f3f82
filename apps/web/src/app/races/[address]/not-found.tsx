export { NoSuchRace as default } from '@/race/no-such-race';
