import type { Data } from "../../store/protocol.ts";
import { StringField } from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { Hooks } from "../hooks.ts";
import { game, getDocumentClass, notify } from "../state.ts";
import type { ChatMessage } from "./chat-message.ts";
import { Document } from "./document.ts";
import { author, image, listed, text } from "./schema.ts";

const AsyncFunction = async function () {
  await Promise.resolve();
}.constructor as new (...source: string[]) => (...args: unknown[]) => Promise<unknown>;

export class Macro extends Document {
  declare command: string;
  declare img: string;

  static override documentName = "Macro";

  static override defineSchema(): Schema {
    return {
      ...listed("Macro"),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: author(),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED") && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) {
      notify("warn", `You do not have permission to execute Macro "${this.name}".`);
      return;
    }
    const messageClass = getDocumentClass("ChatMessage") as typeof ChatMessage;
    const speaker = messageClass.getSpeaker(scope);
    if (this.type === "chat") return messageClass.create({ speaker, content: this.command });
    const { character } = game.user;
    const names = { speaker, actor: character, token: null, character, scope, ...scope };
    // A headless seat's globals are not the process's, so the script is run inside them.
    const body = `with (seatGlobals) return (async function (${Object.keys(names).join()}) {{${this.command}\n}})`;
    try {
      const script = (await new AsyncFunction("seatGlobals", body)(globalThis)) as () => unknown;
      return (await Reflect.apply(script, this, Object.values(names))) as unknown;
    } catch (error) {
      Hooks.onError("Macro#execute", error, { log: "error", notify: "error" });
      return;
    }
  }
}
