/** Whether a key reads as a field of some format, like `user_request`, and not as words that someone wrote. */
export function isFieldName(key: string): boolean {
  return /^[\w$-]*$/.test(key) && !/^[A-Z][a-z]/.test(key);
}

/** Hands out the redacted keys of one object. Two names can share a marker, and neither may lose its value. */
export function keyChooser(unchangedKeys: Iterable<string>): (redacted: string) => string {
  const taken = new Set(unchangedKeys);
  const copies = new Map<string, number>();
  return (redacted) => {
    let key = redacted;
    while (taken.has(key)) {
      copies.set(redacted, (copies.get(redacted) ?? 1) + 1);
      key = `${redacted} (${copies.get(redacted)})`;
    }
    taken.add(key);
    return key;
  };
}
