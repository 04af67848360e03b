import type { Data } from "../store/protocol.ts";
import { CONST, CONST_BY_GENERATION } from "./constants.ts";
import { Roll } from "./dice/roll.ts";
import { Die } from "./dice/terms.ts";
import { ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import * as documents from "./documents/index.ts";
import { MODES, audience } from "./documents/message-modes.ts";
import { CONFIG, configOf, session, type StatusEffect } from "./state.ts";
import { deprecated, deprecation, strict } from "./strict.ts";

const CORE_STATUSES = { dead: "skull", unconscious: "unconscious", prone: "falling", blind: "blind", fear: "terror" };

/** On v14 the list is also keyed by id, and `splice` and `sort` corrupt it. */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  return new Proxy(list, {
    get(target, key, receiver): unknown {
      if (key === "splice" || key === "sort") throw new Error(`On v14, ${key} corrupts CONFIG.statusEffects.`);
      return key in target ? Reflect.get(target, key, receiver) : target.find(({ id }) => id === key);
    },
  });
}

function configureGeneration(): void {
  const modes = Object.fromEntries(MODES[session.generation].map((mode) => [mode, { label: `CHAT.MODES.${mode}` }]));
  const applyMode = (data: Data, mode?: string): Data => Object.assign(data, audience(mode, data.whisper));
  Object.assign(CONST, CONST_BY_GENERATION[session.generation]);
  if (session.generation < 14) {
    CONFIG.Dice.rollModes = modes;
    configOf("ActiveEffect").legacyTransferral = false;
    Object.assign(documents.ChatMessage, { applyRollMode: applyMode });
    return;
  }
  configOf("ChatMessage").modes = modes;
  configOf("ActiveEffect").dataModels.base = ActiveEffectTypeDataModel;
  Object.assign(documents.ChatMessage, { applyMode });
  deprecated(CONFIG.Dice, "rollModes", "use CONFIG.ChatMessage.modes.");
  deprecated(documents.ChatMessage, "applyRollMode", "use applyMode.");
  deprecated(CONST, "ACTIVE_EFFECT_MODES", "use ACTIVE_EFFECT_CHANGE_TYPES.");
  deprecated(CONST, "DICE_ROLL_MODES", "use CONFIG.ChatMessage.modes.");
  const statuses = CONFIG.statusEffects;
  const keyed = keyedById(statuses);
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => keyed,
    set(list: StatusEffect[]) {
      statuses.length = 0;
      statuses.push(...list);
    },
  });
}

export function configure(): void {
  for (const documentClass of Object.values(documents)) {
    const members = { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {}, sheetClasses: {} };
    const name = documentClass.documentName;
    CONFIG[name] = strict(`CONFIG.${name}`, members, ["modes", "legacyTransferral", "expiryAction", "sidebarIcon"]);
  }
  configOf("Actor").trackableAttributes = {};
  CONFIG.Combat.initiative = { formula: null, decimals: 2 };
  Object.assign(CONFIG, {
    Dice: strict("CONFIG.Dice", { rolls: [Roll], terms: { d: Die }, randomUniform: () => Math.random() }),
    statusEffects: Object.entries(CORE_STATUSES).map(([id, icon]) => ({ id, name: id, img: `icons/svg/${icon}.svg` })),
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
    queries: {},
    sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
    time: { roundTime: 0, turnTime: 0 },
    debug: { hooks: false },
    fontDefinitions: {},
  });
  configureGeneration();
}

/** The names that Foundry still answers to, with a warning. */
export function deprecateGlobals(): void {
  const moved = "renderTemplate loadTemplates getTemplate TextEditor DragDrop ContextMenu FormDataExtended FilePicker";
  const old =
    "DocumentSheetConfig ImagePopout ChatLog CombatTracker Actors Items ActorSheet ItemSheet Dialog FormApplication";
  for (const name of `${moved} ${old}`.split(" ")) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get() {
        throw deprecation(`The global ${name}`, "use its place under foundry.");
      },
    });
  }
}
