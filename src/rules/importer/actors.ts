// Turns the facts of a block into a monster, an NPC or an investigator.
import { recordOf } from "../../core/json.ts";
import { isOneOf } from "../../core/text.ts";
import { TRAITS } from "../character.ts";
import { humanMaximum } from "../maxima.ts";
import { ATTRIBUTES, GAUGES, SKILLS } from "../skills.ts";
import { addProse, type Catalogue, type Entry, leave, newEntry, setField, setFigure } from "./entry.ts";
import { readAction, readList } from "./items.ts";
import type { Fact } from "./scan.ts";
import { EITHER_FORCE, FIELDS, flatten, LIST_WORDS, PROSE_WORDS } from "./words.ts";

const DEFAULT_ATTRIBUTE = 3;

/** The "Force" that is the attribute: one outside the list of skills, or else one that leads the other attributes. */
function strengthAmong(facts: readonly Fact[]): Fact | undefined {
  if (facts.some(({ key }) => key === "strength")) return undefined;
  let list: Fact | undefined;
  const outside = facts.find((fact) => {
    const { key, line } = fact;
    const continues = line === list?.line || (line.bullet && !list?.line.bullet);
    if (key === "skills") list = fact;
    else if (!continues || isOneOf(ATTRIBUTES, key)) list = undefined;
    return key === EITHER_FORCE && !list;
  });
  const leads = ({ key, line }: Fact, at: number): boolean =>
    key === EITHER_FORCE && isOneOf(ATTRIBUTES, facts[at + 1]?.key) && facts[at + 1]?.line === line;
  return facts.find(leads) ?? outside;
}

function readMonsterFact(entry: Entry, fact: Fact): void {
  const { key, value = 0, max = value } = fact;
  if (key === "action") readAction(entry, fact);
  else if (key === "speed") setFigure(entry, fact, key, 1, 10);
  else if (key === "protection" || key === "fright") setFigure(entry, fact, key);
  else if (key !== "health") leave(entry, fact, "misplaced");
  else if (value > max || !Number.isInteger(value)) leave(entry, fact, "value");
  else {
    setFigure(entry, { key, line: fact.line, text: fact.text, value: max }, "health.max", 1, 999);
    if (entry.fields["health.max"] === max) setField(entry, fact, "health.value", value);
  }
}

function readHumanFact(entry: Entry, fact: Fact): void {
  const { key, text } = fact;
  const isInvestigator = entry.type === "investigator";
  if (isOneOf(ATTRIBUTES, key)) setFigure(entry, fact, `attributes.${key}.value`, 1);
  else if (key === "xp" || key === "money") setFigure(entry, fact, key === "xp" ? "xp.value" : key, 0, Infinity);
  else if (key === "occupation" || (key === "age" && isInvestigator)) setField(entry, fact, key, text);
  else if (isOneOf(TRAITS, key) && isInvestigator) addProse(entry, `traits.${key}`, text);
  else if (key === "protection") {
    const armor = newEntry("armor", text.replace(/\P{L}.*/u, ""));
    setFigure({ ...armor, unread: entry.unread }, fact, "rating");
    if (armor.fields.rating) entry.parts.push(armor);
  } else if (!isOneOf(GAUGES, key)) leave(entry, fact, "misplaced");
}

/** A person's maxima follow from the rest, so a text can only agree with them or say how much is left. */
function readGauges(entry: Entry, facts: readonly Fact[]): void {
  const score = (path: string, initial: number) => ({ value: Number(entry.fields[`${path}.value`] ?? initial) });
  const attributes = recordOf(ATTRIBUTES, (key) => score(`attributes.${key}`, DEFAULT_ATTRIBUTE));
  const system = { attributes, mythos: score("mythos", 0) };
  const items = entry.parts.flatMap(({ base }) => base ?? []);
  for (const gauge of GAUGES) {
    const highest = humanMaximum({ system, items }, gauge);
    for (const fact of facts.filter(({ key }) => key === gauge)) {
      const { value = 0, max = value } = fact;
      if (max !== highest || value > max || !Number.isInteger(value)) leave(entry, fact, "derived");
      else setField(entry, fact, `${gauge}.value`, value);
    }
  }
}

export function readActor(entry: Entry, facts: readonly Fact[], catalogue: Catalogue): void {
  const isMonster = entry.type === "monster";
  const strength = isMonster ? undefined : strengthAmong(facts);
  for (const fact of facts) {
    const key = fact === strength ? "strength" : fact.key === EITHER_FORCE ? "force" : fact.key;
    if (key === "text" || key === "junk")
      leave(entry, fact, key === "junk" && /^\D*$/.test(fact.text) ? "value" : "unknown");
    else if (isOneOf(SKILLS, key)) setFigure(entry, fact, `skills.${key}.value`);
    else if (key === "mythos" || key === "rank") setFigure(entry, fact, "mythos.value");
    else if (key in LIST_WORDS) readList(entry, fact, catalogue);
    else if (key in PROSE_WORDS && !isOneOf(TRAITS, key)) addProse(entry, key, fact.text);
    else if (key === "type") {
      if (entry.type === "npc" && /^(?:figurante?|extra)$/i.test(fact.text)) entry.fields.extra = true;
      else if (FIELDS.keyOf(flatten(fact.text)) !== entry.type) leave(entry, fact, "unknown");
    } else if (fact.text) (isMonster ? readMonsterFact : readHumanFact)(entry, { ...fact, key });
  }
  if (!isMonster) readGauges(entry, facts);
  const paths = Object.keys(entry.fields).join();
  const expected = isMonster ? ["speed", "health", "protection"] : ATTRIBUTES;
  entry.missing.push(...expected.filter((key) => !paths.includes(key)));
}
