import { deepClone, isPlain } from "../../store/objects.ts";
import type { Data } from "../../store/protocol.ts";
import { isEmpty, objectsEqual } from "../utils.ts";

/** The requested changes as they came out of cleaning; unless `all`, only those that alter something. */
export function cleanedChanges(changes: Data, before: Data, after: Data, all: boolean): Data {
  const difference: Data = {};
  for (const [path, change] of Object.entries(changes)) {
    const key = path.replace(/^(-=|==)/, "");
    const [old, next] = [before[key], after[key]];
    if (change === undefined) continue;
    if (next === undefined) {
      if (path.startsWith("-=") && (all || key in before)) difference[path] = null;
    } else if (path === key && isPlain(change) && isPlain(old) && isPlain(next)) {
      const nested = cleanedChanges(change, old, next, all);
      if (!isEmpty(nested)) difference[key] = nested;
    } else if (all || !objectsEqual(old, next)) {
      difference[path !== key && isPlain(next) ? `==${key}` : key] = deepClone(next);
    }
  }
  return difference;
}

/** Makes `target` equal `next` while keeping its nested objects, which nested models share. */
export function overwrite(target: Data, next: Data): void {
  for (const key of Object.keys(target)) if (!(key in next)) Reflect.deleteProperty(target, key);
  for (const [key, value] of Object.entries(next)) {
    const old = target[key];
    if (isPlain(old) && isPlain(value)) overwrite(old, value);
    else target[key] = value;
  }
}
