import { type Change, type DeltaChange, isExistence, type SetChange, WORLD_TIME } from "../core/change.ts";
import { type Phrase, phrase } from "../core/phrase.ts";
import { findDocument } from "../kit/documents.ts";
import { signed } from "../core/text.ts";
import { statusName } from "../rules/conditions.ts";

type Describer = (change: Change) => Phrase | null;

const describers: Describer[] = [];

/** Adds wording for changes that the general cases below leave unsaid. */
export function defineDescriber(describer: Describer): void {
  describers.push(describer);
}

function counterName({ path, uuid }: DeltaChange): Phrase | null {
  const [, field = "", key = ""] = path.split(".");
  const keys: Readonly<Record<string, string>> = {
    health: "CYZE.Gauge.health",
    sanity: "CYZE.Gauge.sanity",
    mythos: "CYZE.Skill.mythos",
    xp: "CYZE.Change.Xp",
    attributes: `CYZE.Attribute.${key}`,
    skills: `CYZE.Skill.${key}`,
  };
  if (field === "quantity") return findDocument(uuid)?.name ?? null;
  return keys[field] ? phrase(keys[field]) : null;
}

function setDescription({ path, to, uuid }: SetChange): Phrase | null {
  if (uuid === WORLD_TIME) return null;
  const skill = /^system\.skills\.(\w+)\.marked$/.exec(path)?.[1];
  if (skill)
    return phrase(to ? "CYZE.Change.Marked" : "CYZE.Change.Unmarked", { skill: phrase(`CYZE.Skill.${skill}`) });
  if (path === "system.prideUsed") return phrase(to ? "CYZE.Change.PrideUsed" : "CYZE.Change.PrideRestored");
  const item = findDocument(uuid)?.name ?? "";
  if (path === "system.treated" && to) return phrase("CYZE.Change.Treated", { item });
  return path === "system.loaded" ? phrase(to ? "CYZE.Change.Loaded" : "CYZE.Change.Empty", { item }) : null;
}

export function describeChange(change: Change): Phrase | null {
  const special = describers.map((describe) => describe(change)).find((text) => text !== null);
  if (special) return special;
  if (isExistence(change)) {
    const named = change.documentName === "Item" || change.documentName === "Actor";
    return named ? phrase(`CYZE.Change.${change.kind}`, { name: change.data.name ?? "" }) : null;
  }
  if (change.kind === "set") return setDescription(change);
  if (change.kind === "status") {
    return change.active
      ? statusName(change.status)
      : phrase("CYZE.Change.StatusOff", { status: statusName(change.status) });
  }
  const name = counterName(change);
  return name && phrase("CYZE.Change.Counter", { name, amount: signed(change.amount) });
}
