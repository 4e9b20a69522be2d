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
