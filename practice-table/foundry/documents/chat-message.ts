import type { Data } from "../../store/protocol.ts";
import { ArrayField, FilePathField, HTMLField, JSONField, SchemaField, StringField } from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { Roll } from "../dice/roll.ts";
import { Hooks } from "../hooks.ts";
import { CONFIG, game, session } from "../state.ts";
import { deprecated } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { audience, requestedMode } from "./message-modes.ts";
import { author, common, flag, link, number, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

export class ChatMessage extends Document {
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override documentName = "ChatMessage";

  static override defineSchema(): Schema {
    const id = (documentName: string): StringField => link(documentName, { idOnly: true });
    const roll = new JSONField({
      validate: (json: string) => (JSON.parse(json) as Data).evaluated === true,
      validationError: "Roll objects added to ChatMessage documents must be evaluated",
    });
    return {
      ...common("ChatMessage"),
      ...typed("ChatMessage", "base"),
      style: number(0, { choices: [0, 1, 2, 3] }),
      author: author(),
      timestamp: number(0, { initial: Date.now }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: id("Scene"),
        actor: id("Actor"),
        token: id("Token"),
        alias: new StringField(),
      }),
      whisper: new ArrayField(id("User")),
      blind: flag(),
      rolls: new ArrayField(roll),
      sound: new FilePathField(),
      emote: flag(),
    };
  }

  static getSpeaker({
    actor,
    token,
    alias,
  }: { actor?: Actor | null; token?: TokenDocument | null; alias?: string } = {}): Speaker {
    const speaking = token?.documentName === "Token" ? token : actor?.token;
    const character = speaking?.actor ?? actor ?? game.user.character;
    return {
      scene: speaking?.parent?.id ?? null,
      actor: character?.id ?? null,
      token: speaking?.id ?? null,
      alias: alias ?? (speaking ?? character ?? game.user).name,
    };
  }

  static getSpeakerActor(speaker?: Speaker): Actor | null {
    const token = game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token);
    return token?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  static getWhisperRecipients(given: string): User[] {
    const name = given.toLowerCase();
    if (["gm", "dm"].includes(name)) return game.users.filter((user) => user.isGM);
    if (name === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((known) => known?.toLowerCase() === name),
    );
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return [Roll.fromJSON(json)];
      } catch (error) {
        Hooks.onError("ChatMessage#rolls", error, { log: "error" });
        return [];
      }
    });
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor ?? this.author)?.name || "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll still shows to everyone, as a card that says only that dice were rolled. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return this._source.author === user.id ? 3 : 0;
  }

  getRollData(): Data {
    return this.speakerActor?.getRollData() ?? {};
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    if (!session.applications) throw new Error("A message cannot be drawn before the interface exists.");
    return session.applications.renderMessage(this, options);
  }

  /** v13 applies a mode to rolls only, and neither version applies one that was not asked for. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = requestedMode(options);
    if (mode && (this.isRoll || session.generation >= 14)) this.updateSource(audience(mode, this.whisper));
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    return undefined;
  }
}

deprecated(ChatMessage.prototype, "getHTML", "use renderHTML.");
