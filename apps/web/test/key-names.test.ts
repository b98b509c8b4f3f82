import { keyNamesOf } from '@/ui/key-names';

const HOTKEYS = [...'123456789zxmer,.-+=?', 'mod+z', 'mod+shift+z'];
const TABLE = HOTKEYS.filter((name) => !',.-+='.includes(name));
const THEATRE = [...',.-+=?'];
const SHIFT = { shiftKey: true };

it.each([
  ['AZERTY', '&', 'Digit1', {}, TABLE, '1'],
  ['AZERTY', '-', 'Digit6', {}, TABLE, '6'],
  ['AZERTY', '-', 'Digit6', {}, THEATRE, '-'],
  ['AZERTY', '2', 'Digit2', SHIFT, TABLE, '2'],
  ['AZERTY', 'z', 'KeyW', {}, TABLE, 'z'],
  ['AZERTY', 'w', 'KeyZ', {}, TABLE, undefined],
  ['AZERTY', ',', 'KeyM', {}, TABLE, undefined],
  ['AZERTY', '?', 'KeyM', SHIFT, TABLE, '?'],
  ['Czech', '+', 'Digit1', {}, TABLE, '1'],
  ['Czech', 'ě', 'Digit2', {}, TABLE, '2'],
  ['Czech', '+', 'Digit1', {}, THEATRE, '+'],
  ['Russian', 'б', 'Comma', {}, THEATRE, ','],
  ['Russian', 'ю', 'Period', {}, THEATRE, '.'],
  ['Russian', 'я', 'KeyZ', { ctrlKey: true }, TABLE, 'mod+z'],
  ['Russian', 'Я', 'KeyZ', { metaKey: true, ...SHIFT }, TABLE, 'mod+shift+z'],
  ['Russian', '?', 'Digit7', SHIFT, TABLE, '?'],
  ['Thai', 'ๅ', 'Digit1', {}, TABLE, '1'],
  ['Thai', '/', 'Digit2', {}, TABLE, '2'],
  ['Thai', 'ข', 'Minus', {}, THEATRE, '-'],
  ['Thai', 'ฦ', 'Slash', SHIFT, THEATRE, '?'],
  ['Thai', 'พ', 'KeyR', {}, TABLE, 'r'],
  ['Dvorak', '.', 'KeyE', {}, THEATRE, '.'],
  ['Dvorak', '.', 'KeyE', {}, TABLE, undefined],
  ['Dvorak', 'w', 'Comma', {}, THEATRE, undefined],
  ['Dvorak', 'z', 'Slash', {}, TABLE, 'z'],
  ['BÉPO', 'à', 'KeyZ', {}, TABLE, undefined],
  ['Korean', 'Process', 'KeyR', {}, TABLE, 'r'],
  ['US', '!', 'Digit1', SHIFT, TABLE, undefined],
])('%s: finds the hotkey for %s on %s', (_, key, code, held, hotkeys, wanted) => {
  const names = keyNamesOf({ key, code, shiftKey: false, ...held });
  expect(names.find((name) => hotkeys.includes(name))).toBe(wanted);
});
