import type { Connection, Control, LoggedWrite, Request, StoreMessage } from "../store/protocol.ts";

type News = Extract<StoreMessage, { kind: "presence" | "query" | "socket" }>;

export interface Receiver {
  /** Applies a write; what it returns answers the request, if the write was this seat's. */
  change(write: LoggedWrite): unknown;
  news(message: News): void;
}

const waiting = new Map<number, { resolve(result: unknown): void; reject(error: unknown): void }>();
const backlog: StoreMessage[] = [];
let line: Connection | undefined;
let receiver: Receiver | undefined;
let lastId = 0;

const offline = (): Error => new Error("This seat is no longer connected to the store.");

function dispatch(message: StoreMessage): void {
  if (message.kind === "closed") return;
  if (message.kind !== "reply" && !receiver) return void backlog.push(message);
  if (message.kind !== "reply" && message.kind !== "change") return receiver?.news(message);
  const caller = waiting.get(message.id ?? 0);
  waiting.delete(message.id ?? 0);
  try {
    if (message.kind === "reply" && message.error !== undefined) throw new Error(message.error);
    const result = message.kind === "reply" ? message.result : receiver?.change(message.write);
    caller?.resolve(result);
  } catch (error) {
    if (caller) caller.reject(error);
    else console.error(error);
  }
}

export function connect(connection: Connection, onClosed?: (reason: "disconnected" | "replaced") => void): void {
  line = connection;
  connection.onMessage((text) => {
    const message = JSON.parse(text) as StoreMessage;
    if (message.kind !== "closed") {
      dispatch(message);
      return;
    }
    line = undefined;
    onClosed?.(message.reason);
    for (const caller of waiting.values()) caller.reject(offline());
    waiting.clear();
  });
}

/** Starts handing over what the store tells, with what it told while the documents were being built. */
export function listen(to: Receiver): void {
  receiver = to;
  backlog.splice(0).forEach(dispatch);
}

/** Sends a message that has no reply. */
export function tell(message: Request): void {
  line?.send(JSON.stringify({ ...message, id: ++lastId }));
}

export function request(message: Request): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (!line) throw offline();
    tell(message);
    waiting.set(lastId, { resolve, reject });
  });
}

export function control(lever: Control): Promise<unknown> {
  return request({ kind: "control", control: lever });
}
