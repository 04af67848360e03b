/** A text file's content, whether it was saved as UTF-8, UTF-16 or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const decode = (encoding: string, fatal = false): string => new TextDecoder(encoding, { fatal }).decode(bytes);
  // With no byte-order mark, UTF-16 shows by the empty half of its Latin letters.
  const start = bytes.subarray(0, 200);
  const isWide = (half: number): boolean =>
    start.filter((byte, at) => !byte && at % 2 === half).length > start.length / 4;
  if ((first === 0xff && second === 0xfe) || isWide(1)) return decode("utf-16le");
  if ((first === 0xfe && second === 0xff) || isWide(0)) return decode("utf-16be");
  try {
    return decode("utf-8", true);
  } catch {
    return decode("windows-1252");
  }
}
