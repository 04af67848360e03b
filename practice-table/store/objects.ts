import type { Data } from "./protocol.ts";

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || prototype === Object.prototype;
}

/** The value if it is a plain object, else an empty one. */
export function asData(value: unknown): Data {
  return isPlain(value) ? value : {};
}

/** The value if it is an array, which the caller knows to hold sources; else an empty one. */
export function asList(value: unknown): Data[] {
  return Array.isArray(value) ? (value as Data[]) : [];
}

/** Copies arrays, dates and plain objects. Like Foundry's, it hands back anything else (a Set, a document) as it is. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (value instanceof Date) return new Date(value) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || typeof object !== "object" || object === null) return undefined;
  if (path in object) return Reflect.get(object, path);
  let target: unknown = object;
  for (const key of path.split(".")) {
    if (typeof target !== "object" || target === null || !(key in target)) return undefined;
    target = Reflect.get(target, key);
  }
  return target;
}

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from({ length }, () => letters.charAt(Math.floor(Math.random() * letters.length))).join("");
}

/** Merges a difference in place. Objects merge and arrays replace; `-=key` deletes and `==key` replaces. */
export function applyDifference(target: Data, difference: Data): Data {
  for (const [key, value] of Object.entries(difference)) {
    if (value === undefined) continue;
    if (key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (key.startsWith("=="))
      target[key.slice(2)] = isPlain(value) ? applyDifference({}, value) : deepClone(value);
    else target[key] = isPlain(value) ? applyDifference(asData(target[key]), value) : deepClone(value);
  }
  return target;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
