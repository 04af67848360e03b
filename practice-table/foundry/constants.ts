import type { Data } from "../store/protocol.ts";
import { strict } from "./strict.ts";

export const OWNERSHIP_LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

export function levelOf(level: string | number): number {
  return typeof level === "number" ? level : ((OWNERSHIP_LEVELS as Record<string, number>)[level] ?? Infinity);
}

export const CONST = strict(
  "CONST",
  {
    BASE_DOCUMENT_TYPE: "base",
    CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
    DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
    DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP_LEVELS,
    GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
    JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
    KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
    MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
    // The events that the table fires; a behaviour that asked for another would wait for ever.
    REGION_EVENTS: strict("CONST.REGION_EVENTS", {
      TOKEN_ENTER: "tokenEnter",
      TOKEN_EXIT: "tokenExit",
      TOKEN_MOVE_IN: "tokenMoveIn",
    }),
    SORT_INTEGER_DENSITY: 100000,
    TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    USER_ROLES,
  },
  ["ACTIVE_EFFECT_CHANGE_TYPES", "ACTIVE_EFFECT_SHOW_ICON"],
);

/** The constants that only one generation has. */
export const CONST_BY_GENERATION: Record<13 | 14, Data> = {
  13: {
    ACTIVE_EFFECT_MODES: { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 },
    DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
  },
  14: {
    ACTIVE_EFFECT_CHANGE_TYPES: {
      custom: 0,
      multiply: 10,
      add: 20,
      subtract: 20,
      downgrade: 30,
      upgrade: 40,
      override: 50,
    },
    ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 },
  },
};
