import { Collection } from "./collections/collection.ts";
import { CompendiumCollection } from "./collections/compendium.ts";
import { EmbeddedCollection } from "./collections/documents.ts";
import { WorldCollection } from "./collections/world.ts";
import { configure, deprecateGlobals } from "./config.ts";
import { CONST } from "./constants.ts";
import * as fields from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { Roll } from "./dice/roll.ts";
import { Die, NumericTerm, OperatorTerm, RollTerm } from "./dice/terms.ts";
import { ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { Document } from "./documents/document.ts";
import * as documents from "./documents/index.ts";
import { RegionBehaviorType } from "./documents/region.ts";
import { PrototypeToken } from "./documents/token.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { extendPrimitives } from "./primitives.ts";
import { CONFIG, canvas, foundry, game, getDocumentClass, session, ui } from "./state.ts";
import { strict } from "./strict.ts";
import * as utils from "./utils.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./uuid.ts";

const { ForcedDeletion, ForcedReplacement } = utils;
const NOT_IN_FOUNDRY_UTILS = ["ForcedDeletion", "ForcedReplacement", "operatorsToKeys"];

function namespaces(): object {
  const v14 = session.generation >= 14;
  const helpers = Object.entries(utils).filter(([name]) => !NOT_IN_FOUNDRY_UTILS.includes(name));
  const data = {
    fields: strict("foundry.data.fields", { ...fields }),
    regionBehaviors: strict("foundry.data.regionBehaviors", { RegionBehaviorType }),
    PrototypeToken,
    ...(v14 && { ActiveEffectTypeDataModel, operators: { ForcedDeletion, ForcedReplacement } }),
  };
  const terms = strict("foundry.dice.terms", { Die, DiceTerm: Die, NumericTerm, OperatorTerm, RollTerm });
  const collections = strict("foundry.documents.collections", { CompendiumCollection });
  const abstract = strict("foundry.documents.abstract", { WorldCollection });
  return {
    CONST,
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel, Document, EmbeddedCollection }),
    data: strict("foundry.data", data, ["ActiveEffectTypeDataModel", "operators"]),
    dice: strict("foundry.dice", { Roll, terms }),
    documents: strict("foundry.documents", { ...documents, collections, abstract }, v14 ? [] : ["modifyBatch"]),
    helpers: strict("foundry.helpers", { Hooks, Localization }),
    utils: strict("foundry.utils", { ...Object.fromEntries(helpers), Collection, parseUuid, fromUuid, fromUuidSync }),
  };
}

/** Sets what exists in Foundry by the time a system's module is imported. */
export function installGlobals(): void {
  extendPrimitives();
  configure();
  deprecateGlobals();
  Object.assign(foundry, namespaces());
  Object.assign(globalThis, documents, { foundry, game, ui, canvas, CONFIG, CONST, Hooks, Roll });
  Object.assign(globalThis, { fromUuid, fromUuidSync, getDocumentClass });
  if (session.generation < 14) return;
  Object.assign(globalThis, {
    _del: new ForcedDeletion(),
    _replace: (value: unknown) => ForcedReplacement.create(value),
    _loc: (key: string, data?: Record<string, unknown>) => game.i18n.localize(key, data),
  });
}
