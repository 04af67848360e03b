import type { Handling, Range, Weapon } from "./items.ts";
import type { Skill } from "./skills.ts";

export function handlingOf({ system }: Weapon): Exclude<Handling, "auto"> {
  if (system.handling !== "auto") return system.handling;
  return system.range === "engaged" ? "melee" : "magazine";
}

export function needsLoading(weapon: Weapon): boolean {
  return ["nocked", "singleShot", "magazine"].includes(handlingOf(weapon));
}

export function weaponSkill(weapon: Weapon, range: Range = "engaged"): Skill {
  if (needsLoading(weapon)) return "marksmanship";
  const handling = handlingOf(weapon);
  return handling === "melee" || (handling === "meleeOrThrown" && range === "engaged") ? "melee" : "mobility";
}
