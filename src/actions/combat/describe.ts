import type { Change } from "../../core/change.ts";
import { type Phrase, phrase } from "../../core/phrase.ts";

export function describeCombatChange(change: Change): Phrase | null {
  const kind = change.kind === "set" && /^system\.spent\.(slow|fast)$/.exec(change.path)?.[1];
  return kind ? phrase(`CYZE.Combat.Kind.${kind}`) : null;
}
