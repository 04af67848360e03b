import { messageOf } from "../store/objects.ts";
import type { StoreMessage } from "../store/protocol.ts";
import { applyWrite } from "./documents/responses.ts";
import { Hooks } from "./hooks.ts";
import { listen, tell } from "./socket.ts";
import { CONFIG, game } from "./state.ts";

type Listener = (...args: unknown[]) => unknown;

const channels = new Map<string, Listener[]>();

/** `game.socket`, for a system's own channel. */
export const socket = {
  on: (channel: string, listener: Listener): unknown =>
    channels.set(channel, [...(channels.get(channel) ?? []), listener]),
  emit: (channel: string, ...args: unknown[]): void => {
    tell({ kind: "socket", channel, args });
  },
};

async function answer({ queryId, name, data, timeout }: Extract<StoreMessage, { kind: "query" }>): Promise<void> {
  if (!game.ready) await new Promise((resolve) => Hooks.once("ready", resolve));
  try {
    const handler = CONFIG.queries[name];
    if (!handler) throw new Error(`User query '${name}' is not registered`);
    tell({ kind: "answer", queryId, result: await handler(data, { timeout }) });
  } catch (error) {
    tell({ kind: "answer", queryId, error: messageOf(error) });
  }
}

/** From now on this seat follows the others' writes, comings and goings, and answers their queries. */
export function followStore(): void {
  listen({
    change: applyWrite,
    news(message) {
      if (message.kind === "query") return void answer(message);
      if (message.kind === "socket") {
        return channels.get(message.channel)?.forEach((listener) => listener(...message.args, message.userId));
      }
      const user = game.users.get(message.userId);
      if (user) Hooks.callAll("userConnected", Object.assign(user, { active: message.active }), message.active);
    },
  });
}
