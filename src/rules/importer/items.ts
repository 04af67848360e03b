// Reads an actor's actions and lists of items.
import { valueAt } from "../../core/json.ts";
import { addProse, type Catalogue, type Entry, leave, newEntry, unquoted } from "./entry.ts";
import type { Fact } from "./scan.ts";
import { firstBlow, readTraits, trimmed } from "./traits.ts";
import { FAMILIES, flatten } from "./words.ts";

const ACTION_TRAITS = "dice damage stress range condition potency area grabs unblockable ignoresArmor".split(" ");

/** What the brackets after an item's name may hold. */
export const ITEM_TRAITS: Readonly<Record<string, readonly string[]>> = {
  weapon: ["bonus", "damage", "range", "grip", "automatic", "scope", "weight", "quantity", "stowed"],
  armor: ["rating", "weight", "quantity", "stowed"],
  gear: ["weight", "quantity", "stowed"],
};

/** The field that is false while an item is stowed. */
export const inUseField = (type: string): string => ({ weapon: "ready", armor: "worn" })[type] ?? "carried";

const LIST_ITEM = /(?:«[^«»]{0,200}»|\([^()]{0,200}\)|[^,;|•·])+/g;
const ITEM = /^(?:(\d{1,3}) ?[x×]? )?(«[^»]*»|[^(:]+?)(?: [x×] ?(\d{1,3}))?(?: ?[(:](.*))?$/;
const NOTHING = /^(?:aucune?s?|none|neant|rien|)$/;

export function readAction(owner: Entry, fact: Fact): void {
  const quoteAt = fact.text.search(/(?<=[-–—] )["«“]/);
  const text = quoteAt < 0 ? fact.text : fact.text.slice(0, quoteAt);
  const flat = flatten(text);
  const place = (at: number): number => (at < 0 ? text.length : at);
  const [colon, blow] = [place(flat.indexOf(":")), place(firstBlow(flat))];
  const cut = colon < blow ? colon : Math.min(blow, place(flat.search(/[|(,]| - |\. /)));
  const action = newEntry("monsterAction", trimmed(text.slice(0, cut)) || text);
  const { traits, rest } = readTraits(text.slice(cut), ACTION_TRAITS);
  Object.assign(action.fields, traits, { "faces.from": fact.value, "faces.to": fact.max });
  addProse(action, "description", rest);
  if (quoteAt >= 0) addProse(action, "description", unquoted(fact.text.slice(quoteAt)));
  // A sentence is there to be read aloud. Anything else may have been meant as a rule.
  if (rest && !/^\p{Lu}\D*[.!?…]$/u.test(rest)) leave(owner, fact, "unknown", rest);
  else if (!Object.keys(traits).length && quoteAt < 0) leave(owner, fact, "value");
  if (action.name) owner.parts.push(action);
}

function findItem(type: string, name: string, catalogue: Catalogue): Entry["base"] {
  const bare = name.replace(/^(?:une?|an?|des) /i, "");
  const types = type === "talent" || type === "injury" ? [type] : [type, "weapon", "armor", "gear", "tome", "ritual"];
  for (const spelling of new Set([name, bare, bare.replace(/[sx]$/i, "")])) {
    for (const kind of new Set(types)) {
      const found = catalogue.find(kind, spelling);
      if (found) return found;
    }
  }
  return undefined;
}

function readItem(owner: Entry, fact: Fact, text: string, catalogue: Catalogue): void {
  const whole = findItem(fact.key, text, catalogue);
  const [, before, written = text, after, details = ""] = (!whole && ITEM.exec(text)) || [];
  const name = unquoted(written);
  const base = whole ?? findItem(fact.key, name, catalogue);
  const item = newEntry(base?.type ?? fact.key, name, base);
  const allowed = ITEM_TRAITS[item.type] ?? (item.type === "tome" ? ["weight", "quantity", "stowed"] : []);
  const count = before ?? after;
  const { traits, rest } = readTraits(count ? `x${count}, ${details}` : details, allowed);
  const { stowed, ...figures } = traits;
  Object.assign(item.fields, figures, stowed && { [inUseField(item.type)]: false });
  const family = base?.type === "talent" && FAMILIES.keyOf(flatten(rest));
  if (family) {
    item.fields.effects = base.system.effects.map((effect) =>
      valueAt(effect, "when") === "weapon" ? { ...effect, family } : effect,
    );
  } else if (rest) leave(owner, fact, "unknown", rest);
  if (!base && item.type !== "gear" && !("damage" in traits || "rating" in traits)) leave(owner, fact, "item", name);
  owner.parts.push(item);
}

export function readList(owner: Entry, fact: Fact, catalogue: Catalogue): void {
  // "Pistolet : bonus 2, dégâts 2" is one item.
  const isOne = /^[^,(«]*:/.test(fact.text);
  for (const written of isOne ? [fact.text] : (fact.text.match(LIST_ITEM) ?? [])) {
    const text = written.trim().replace(/\.$/, "");
    const joined = text.split(/ (?:et|and|[&/+-]) /i);
    const names =
      joined.length > 1 && !/[(«]/.test(text) && joined.some((name) => findItem(fact.key, name, catalogue))
        ? joined
        : [text];
    // "Pistolet, dégâts 3" names no second weapon.
    if (firstBlow(flatten(text)) === 0 || text.length > 300) leave(owner, fact, "unknown", text);
    else for (const name of names) if (!NOTHING.test(flatten(name))) readItem(owner, fact, name, catalogue);
  }
}
