/** Gives what was typed in the field of that name, or '' if the form has none. */
export type Field = (name: string) => string;

export function fieldsOf(form: HTMLFormElement): Field {
  const values = new FormData(form);
  return (name) => {
    const value = values.get(name);
    return typeof value === 'string' ? value : '';
  };
}
