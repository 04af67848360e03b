// Keeps an actor consistent when it is made or edited by hand: on the sheet, on a token's bar, or by a macro.
import { changesBetween } from "../core/actor-state.ts";
import { valueAt, withValueAt } from "../core/json.ts";
import { isGameActor, readCharacter } from "../data/snapshot.ts";
import TOKEN_DEFAULTS from "../data/token-defaults.json" with { type: "json" };
import type { UpdateData } from "../kit/documents.ts";
import { newQueue } from "../kit/table/queue.ts";
import { emptyGauges } from "../rules/conditions.ts";
import { gaugesOf, gaugeValue, withGaugeEdited } from "../rules/harm.ts";
import { maximumOf } from "../rules/maxima.ts";
import { ATTRIBUTES } from "../rules/skills.ts";

const PORTRAITS = {
  investigator: "systems/cthulhu-yze/assets/tokens/spy.svg",
  npc: "systems/cthulhu-yze/assets/tokens/fedora.svg",
  monster: "systems/cthulhu-yze/assets/tokens/tentacles-skull.svg",
};

const MAXIMUM_PATHS = [
  "system.mythos.value",
  "system.health.max",
  ...ATTRIBUTES.map((key) => `system.attributes.${key}.value`),
];

const enqueue = newQueue();

/** Full gauges, a portrait and a token, wherever the creation data left them out. */
export function startingData(actor: Actor.Implementation, given: object): UpdateData {
  const character = readCharacter(actor);
  const data: UpdateData = {};
  for (const gauge of gaugesOf(character)) data[`system.${gauge}.value`] = gaugeValue(character, gauge);
  for (const [path, value] of Object.entries(foundry.utils.flattenObject(TOKEN_DEFAULTS[character.type]))) {
    if (valueAt(given, `prototypeToken.${path}`) === undefined) data[`prototypeToken.${path}`] = value;
  }
  if (!valueAt(given, "img")) data.img = data["prototypeToken.texture.src"] = PORTRAITS[character.type];
  return data;
}

/** What must be written along with an edit: gauges held to their new maxima, and what reaching 0 owes. */
export function editConsequences(
  actor: Actor.Implementation,
  changes: object,
): { update: UpdateData; crossesZero: boolean } {
  const before = readCharacter(actor);
  const edited = (path: string): number | undefined => {
    const value = valueAt(changes, path);
    return value === undefined || value === null || Number.isNaN(Number(value)) ? undefined : Math.round(Number(value));
  };
  const rebuilt = MAXIMUM_PATHS.reduce((character, path) => {
    const value = edited(path);
    return value === undefined ? character : withValueAt(character, path, value);
  }, before);
  const update: UpdateData = {};
  let after = rebuilt;
  for (const gauge of gaugesOf(before)) {
    const path = `system.${gauge}.value`;
    if (edited(path) === undefined && maximumOf(rebuilt, gauge) === maximumOf(before, gauge)) continue;
    after = withGaugeEdited(after, gauge, edited(path) ?? gaugeValue(before, gauge));
    update[path] = gaugeValue(after, gauge);
  }
  for (const change of changesBetween(rebuilt, after, () => false)) {
    if (change.kind === "set" && valueAt(changes, change.path) === undefined) update[change.path] = change.to;
  }
  const crossesZero = gaugesOf(before).some((gauge) => !gaugeValue(before, gauge) !== !gaugeValue(after, gauge));
  return { update, crossesZero };
}

/** Sets the Broken status, or a monster's death, by the gauges. `mayClear` also lifts it. */
export function followEdit(actor: Actor.Implementation, mayClear = false): Promise<void> {
  return enqueue(async () => {
    if (!isGameActor(actor) || actor.pack) return;
    const character = readCharacter(actor);
    const status = character.type === "monster" ? "dead" : "broken";
    const active = character.type === "monster" ? !character.system.health.value : emptyGauges(character).length > 0;
    if (active === actor.statuses.has(status) || (!active && !mayClear)) return;
    await actor.toggleStatusEffect(status, { active, overlay: status === "dead" });
  });
}
