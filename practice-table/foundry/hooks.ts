import { messageOf } from "../store/objects.ts";
import { notify } from "./state.ts";

type Callback = (...args: never[]) => unknown;

interface Listener {
  hook: string;
  id: number;
  fn: Callback;
  once: boolean;
}

const events: Record<string, Listener[]> = {};
let lastId = 0;

function run(listener: Listener, args: unknown[]): unknown {
  if (listener.once) Hooks.off(listener.hook, listener.id);
  try {
    return Reflect.apply(listener.fn, undefined, args);
  } catch (error) {
    if (listener.hook === "error") console.error(error);
    else Hooks.onError(`hook ${listener.hook}`, error, { log: "error" });
    return undefined;
  }
}

/** Callbacks are never awaited, and one that throws does not stop the others. */
export const Hooks = {
  events,

  on(hook: string, fn: Callback, { once = false } = {}): number {
    events[hook] = [...(events[hook] ?? []), { hook, id: ++lastId, fn, once }];
    return lastId;
  },

  once(hook: string, fn: Callback): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, target: number | Callback): void {
    const found = events[hook]?.find(({ id, fn }) => id === target || fn === target);
    events[hook] = events[hook]?.filter((listener) => listener !== found) ?? [];
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of events[hook] ?? []) run(listener, args);
    return true;
  },

  call(hook: string, ...args: unknown[]): boolean {
    return (events[hook] ?? []).every((listener) => run(listener, args) !== false);
  },

  onError(location: string, error: unknown, options: { msg?: string; log?: string; notify?: string } = {}): void {
    Hooks.callAll("error", location, error, {});
    if (options.log) console.error(`${location}: ${options.msg ?? ""}`, error);
    if (options.notify) notify("error", options.msg ?? messageOf(error));
  },
};
