/** Parsed YAML or JSON, before anything is known of its shape. */
export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

export function asData(value: unknown): Data {
  return isData(value) ? value : {};
}

/** Maps the members of a list or an object; any other value is returned as it is. */
export function mapMembers(value: unknown, map: (member: unknown, key: string) => unknown): unknown {
  if (isList(value)) return value.map((member, index) => map(member, String(index)));
  return isData(value) ? mapData(value, map) : value;
}

export function mapData(data: Data, map: (member: unknown, key: string) => unknown): Data {
  return Object.fromEntries(Object.entries(data).map(([key, member]) => [key, map(member, key)]));
}
