import type { Data, Generation, Manifest } from "../store/protocol.ts";
import type { InterfaceHalf } from "./boot-options.ts";
import type { Collection } from "./collections/collection.ts";
import type { CompendiumCollection } from "./collections/compendium.ts";
import type { Combats, Scenes, Users, WorldCollection } from "./collections/world.ts";
import type { DataModel } from "./data/model.ts";
import type { Roll } from "./dice/roll.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combat } from "./documents/combat.ts";
import type { Document } from "./documents/document.ts";
import type { Folder } from "./documents/folder.ts";
import type { Item } from "./documents/item.ts";
import type { JournalEntry } from "./documents/journal.ts";
import type { Macro } from "./documents/macro.ts";
import type { RollTable } from "./documents/roll-table.ts";
import type { User } from "./documents/user.ts";
import type { Localization } from "./i18n.ts";
import type { ClientKeybindings, ClientSettings, GameTime } from "./settings.ts";
import { strict } from "./strict.ts";

export interface Game {
  [member: string]: unknown;
  ready: boolean;
  userId: string;
  user: User;
  release: { generation: Generation; build: number; version: string };
  system: Manifest & Data;
  documentTypes: Record<string, string[]>;
  i18n: Localization;
  settings: ClientSettings;
  keybindings: ClientKeybindings;
  time: GameTime;
  collections: Collection<WorldCollection>;
  packs: Collection<CompendiumCollection>;
  users: Users;
  folders: WorldCollection<Folder>;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: Scenes;
  combats: Combats;
  combat: Combat | null;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  tables: WorldCollection<RollTable>;
  messages: WorldCollection<ChatMessage>;
}

export interface DocumentConfig {
  [member: string]: unknown;
  documentClass: typeof Document;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  sheetClasses: Data;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  _id?: string;
  statuses?: string[];
}

export interface Config {
  [member: string]: unknown;
  Dice: Data & { rolls: (typeof Roll)[]; randomUniform: () => number };
  Combat: DocumentConfig & { initiative: { formula: string | null; decimals: number } };
  statusEffects: StatusEffect[];
  specialStatusEffects: { DEFEATED: string } & Record<string, string>;
  queries: Record<string, (data: unknown, context: Data) => unknown>;
  sounds: { dice: string };
  time: { roundTime: number; turnTime: number };
}

type Level = "info" | "warn" | "error";

/** What `boot` learns about this seat; no part of Foundry's API. */
export const session = {
  generation: 14 as Generation,
  /** Members of `game` that read `undefined`: from `init` on, those that Foundry builds later. */
  absentFromGame: ["dice3d", "babele"],
  documentsReady: false,
  applications: undefined as InterfaceHalf | undefined,
};

// These start empty, as in Foundry, and `boot` fills them: until then their proxies throw.
export const game = strict("game", { ready: false } as Game, (key) => session.absentFromGame.includes(key));
export const CONFIG = strict("CONFIG", {} as Config);
export const foundry = strict<Data>("foundry", {});
export const ui = strict("ui", {} as Data & { notifications: Record<Level, (message: string) => unknown> });

/** The canvas as it is in no-canvas mode. */
export const canvas: Data = { ready: false, initialized: false, scene: null, grid: null, dimensions: null };

export function notify(level: Level, message: string): void {
  if ("notifications" in ui) ui.notifications[level](message);
}

export function configOf(documentName: string): DocumentConfig {
  return CONFIG[documentName] as DocumentConfig;
}

export function getDocumentClass(documentName: string): typeof Document {
  return configOf(documentName).documentClass;
}
