type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey'>;

/** What a US keyboard types at the places of the punctuation hotkeys: plain, and with Shift. */
const US_PUNCTUATION: Readonly<Partial<Record<string, readonly string[]>>> = {
  Comma: [','],
  Period: ['.'],
  Minus: ['-'],
  Equal: ['=', '+'],
  Slash: ['/', '?'],
};

function nameByPlace({ key, code, shiftKey }: Keystroke): string | undefined {
  const letter = /^Key(.)$/.exec(code)?.[1];
  // Dvorak and AZERTY have every Latin letter somewhere, so this place must not stand in for one.
  if (letter) return /^([ -~]|\p{Script=Latin})$/u.test(key) ? undefined : letter;
  if (/^[a-z]$/i.test(key)) return undefined;
  const digit = /^Digit(.)$/.exec(code)?.[1];
  return digit && !shiftKey ? digit : US_PUNCTUATION[code]?.[Number(shiftKey)];
}

/**
 * The hotkeys that a keystroke can mean, the likelier first: what it types, then what a US keyboard
 * has at its place. So the unshifted digit row works on AZERTY, and letters on Russian or Thai.
 */
export function keyNamesOf(stroke: Keystroke): string[] {
  const { key, ctrlKey, metaKey, shiftKey } = stroke;
  const prefix = ctrlKey || metaKey ? `mod+${shiftKey ? 'shift+' : ''}` : '';
  return [key, nameByPlace(stroke)].flatMap((name) => (name ? prefix + name.toLowerCase() : []));
}
