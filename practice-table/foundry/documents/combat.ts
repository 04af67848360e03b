import { asData } from "../../store/objects.ts";
import type { Data } from "../../store/protocol.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { emptySteps, hidden, type ModelContext } from "../data/model.ts";
import type { Schema } from "../data/nested-fields.ts";
import { Hooks } from "../hooks.ts";
import { CONFIG, game, session } from "../state.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import { callStep } from "./requests.ts";
import type { Scene } from "./scene.ts";
import { common, flag, link, number, text, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import { runTurnEvents } from "./turn-events.ts";

export interface CombatState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

type DescendantCall = [parent: Document, field: string, documents: Combatant[], data: unknown[], options: Data];

export class Combat extends Document {
  declare scene: Scene | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: CombatState;
  declare previous: CombatState;

  static override documentName = "Combat";

  static override defineSchema(): Schema {
    return {
      ...common("Combat"),
      ...typed("Combat", "base"),
      ...(session.generation >= 14 && { name: text() }),
      scene: link("Scene"),
      active: flag(),
      round: number(0, { integer: true, min: 0 }),
      turn: number(null, { integer: true, min: 0 }),
      sort: number(0),
    };
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    const state = { round: this._source.round, turn: this._source.turn, combatantId: null, tokenId: null };
    hidden(this, { turns: [], current: state, previous: state });
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active;
  }

  get settings(): Data {
    return asData(game.settings.get("core", "combatTrackerConfig"));
  }

  override get visible(): boolean {
    return true;
  }

  /** As in Foundry, the order is kept until a combatant changes. */
  override prepareDerivedData(): void {
    if (this.combatants.size && !this.turns.length) this.setupTurns();
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(Reflect.get(this, "_sortCombatants"));
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    this.current = this._getCurrentState();
    return this.turns;
  }

  _getCurrentState(): CombatState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByToken(token: string | TokenDocument): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: string | Actor): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  async activate(): Promise<Document> {
    await Combat.updateDocuments(game.combats.map((combat) => ({ _id: combat.id, active: combat === this })));
    return this;
  }

  async startCombat(): Promise<Combat> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  /** Foundry asks for confirmation first; the table's tracker does that itself. */
  async endCombat(): Promise<Combat> {
    await this.delete();
    return this;
  }

  private _firstTurnFrom(start: number): number {
    return this.turns.findIndex(
      (combatant, turn) => turn >= start && !(this.settings.skipDefeated && combatant.isDefeated),
    );
  }

  private async _move(hook: string, round: number, turn: number | null, direction: number): Promise<Combat> {
    const rounds = Math.max(round, 1) - Math.max(this.round, 1);
    const turns = rounds * this.turns.length + (turn ?? 0) - (this.turn ?? 0);
    const changes = { round, turn };
    const options = { direction, worldTime: { delta: rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  nextTurn(): Promise<Combat> {
    const turn = this._firstTurnFrom((this.turn ?? -1) + 1);
    return this.round === 0 || turn < 0 ? this.nextRound() : this._move("combatTurn", this.round, turn, 1);
  }

  nextRound(): Promise<Combat> {
    const turn = this.turn === null || !this.turns.length ? null : Math.max(0, this._firstTurnFrom(0));
    return this._move("combatRound", this.round + 1, turn, 1);
  }

  previousTurn(): Promise<Combat> {
    return this.turn ? this._move("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async previousRound(): Promise<Combat> {
    if (this.round === 0) return this;
    const turn = this.round === 1 || this.turn === null || !this.turns.length ? null : this.turns.length - 1;
    return this._move("combatRound", this.round - 1, turn, -1);
  }

  async resetAll(): Promise<Combat> {
    const combatants = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    const current = this.combatant;
    await this.update({ combatants }, { diff: false, turnEvents: false });
    if (current) await this.update({ turn: this.turns.indexOf(current) }, { turnEvents: false });
    return this;
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async rollInitiative(ids: string | string[], { formula, updateTurn = true }: Data = {}): Promise<Combat> {
    const current = this.combatant;
    const updates: Data[] = [];
    for (const combatant of [ids].flat().flatMap((id) => this.combatants.get(id) ?? [])) {
      const roll = combatant.isOwner && combatant.getInitiativeRoll(typeof formula === "string" ? formula : null);
      if (roll) updates.push({ _id: combatant.id, initiative: (await roll.evaluate()).total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    if (updateTurn && current) await this.update({ turn: this.turns.indexOf(current) }, { turnEvents: false });
    return this;
  }

  private _unrolled(): Combatant[] {
    return this.combatants.filter((combatant) => combatant.isOwner && combatant.initiative === null);
  }

  rollAll(options?: Data): Promise<Combat> {
    return this.rollInitiative(
      this._unrolled().map(({ id }) => id),
      options,
    );
  }

  rollNPC(options?: Data): Promise<Combat> {
    return this.rollInitiative(
      this._unrolled().flatMap(({ id, isNPC }) => (isNPC ? [id] : [])),
      options,
    );
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    const before = this.current;
    if ("combatants" in changed) this.setupTurns();
    this.current = this._getCurrentState();
    super._onUpdate(changed, options, userId);
    if (before.round === this.round && before.turn === this.turn) return;
    this.previous = before;
    if (options.turnEvents !== false) void this._manageTurnEvents();
  }

  async _manageTurnEvents(): Promise<void> {
    const { previous, current } = this;
    if (game.user.isActiveGM) await runTurnEvents(this, previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  private _onCombatantsChanged([, , documents, , options]: DescendantCall, step?: string): void {
    if (typeof options.combatTurn === "number") this.updateSource({ turn: options.combatTurn });
    this.setupTurns();
    if (step && game.user.isActiveGM) for (const combatant of documents) callStep(this, step, combatant);
  }

  _onCreateDescendantDocuments(...call: DescendantCall): void {
    this._onCombatantsChanged(call, "_onEnter");
  }

  _onUpdateDescendantDocuments(...call: DescendantCall): void {
    this._onCombatantsChanged(call);
  }

  _onDeleteDescendantDocuments(...call: DescendantCall): void {
    this._onCombatantsChanged(call, "_onExit");
  }
}

emptySteps(Combat.prototype, ["_onStartRound", "_onStartTurn", "_onEndTurn", "_onEndRound", "_onEnter", "_onExit"]);
