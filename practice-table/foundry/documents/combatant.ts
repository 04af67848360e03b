import type { Data } from "../../store/protocol.ts";
import { CONST } from "../constants.ts";
import type { Schema } from "../data/nested-fields.ts";
import { Roll } from "../dice/roll.ts";
import { CONFIG, game } from "../state.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { Document } from "./document.ts";
import type { Operation } from "./requests.ts";
import { common, flag, image, link, number, text, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

/** When the order changes, the turn stays with whoever has it. */
function keepTurn(operation: Operation, reorder: (turns: Combatant[], combat: Combat) => Combatant[]): void {
  const combat = operation.parent as Combat;
  const current = combat.combatant;
  if (!current) return;
  const turns = reorder(combat.turns, combat);
  const next = combat.turns.slice(combat.turn ?? 0).find((combatant) => turns.includes(combatant));
  operation.combatTurn ??= next ? turns.indexOf(next) : 0;
}

export class Combatant extends Document {
  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override documentName = "Combatant";

  static override defineSchema(): Schema {
    return {
      ...common("Combatant"),
      ...typed("Combatant", "base"),
      actorId: link("Actor", { idOnly: true }),
      tokenId: link("Token", { idOnly: true }),
      sceneId: link("Scene", { idOnly: true }),
      name: text(),
      img: image(),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
      group: link("CombatantGroup", { idOnly: true }),
    };
  }

  static _preCreateOperation(added: Combatant[], operation: Operation): Promise<void> {
    keepTurn(operation, (turns, combat) => [...turns, ...added].sort(Reflect.get(combat, "_sortCombatants")));
    return Promise.resolve();
  }

  static _preUpdateOperation(_changed: Combatant[], operation: Operation): Promise<void> {
    const updates = operation.updates as Data[];
    keepTurn(operation, (turns, combat) => {
      const updated = (combatant: Combatant): Combatant => {
        const { initiative = combatant.initiative } = updates.find(({ _id }) => _id === combatant.id) ?? {};
        return Object.create(combatant, { initiative: { value: initiative } }) as Combatant;
      };
      const compare = Reflect.get(combat, "_sortCombatants");
      return turns.toSorted((a, b) => compare(updated(a), updated(b)));
    });
    return Promise.resolve();
  }

  static _preDeleteOperation(removed: Combatant[], operation: Operation): Promise<void> {
    keepTurn(operation, (turns) => turns.filter((combatant) => !removed.includes(combatant)));
    return Promise.resolve();
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= (this.token ?? this.actor)?.name ?? "Unknown Combatant";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    const data: Data = this.actor?.getRollData() ?? {};
    return Roll.create(formula ?? this._getInitiativeFormula(), data);
  }

  async rollInitiative(formula?: string): Promise<unknown> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
