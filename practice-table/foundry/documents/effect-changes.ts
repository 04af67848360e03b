import { asList } from "../../store/objects.ts";
import type { Data } from "../../store/protocol.ts";
import { getProperty, setProperty } from "../utils.ts";
import type { ActiveEffect } from "./active-effect.ts";

/** v14's names for v13's numbered modes. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const ARITHMETIC: Record<string, (current: number, value: number) => number> = {
  multiply: (current, value) => current * value,
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

function typeOf(change: Data): string {
  return typeof change.type === "string" ? change.type : (CHANGE_TYPES[Number(change.mode)] ?? "custom");
}

function priorityOf(change: Data): number {
  return Number(change.priority ?? CHANGE_TYPES.indexOf(typeOf(change).replace("subtract", "add")) * 10);
}

function changed(current: unknown, change: Data): unknown {
  const type = typeOf(change);
  if (typeof current === "number") return ARITHMETIC[type]?.(current, Number(change.value));
  if (type !== "override") return undefined;
  return typeof current === "boolean" ? String(change.value) === "true" : change.value;
}

/** Applies one phase of the effects' changes to prepared data, and returns the new values by path. */
export function applyChanges(target: object, effects: ActiveEffect[], phase: string): Data {
  const changes = effects.flatMap((effect) => asList(effect.system.changes ?? effect.changes));
  const overrides: Data = {};
  for (const change of changes.sort((a, b) => priorityOf(a) - priorityOf(b))) {
    const key = String(change.key);
    const value = key && (change.phase ?? "initial") === phase ? changed(getProperty(target, key), change) : undefined;
    if (value !== undefined) setProperty(target, key, (overrides[key] = value));
  }
  return overrides;
}
