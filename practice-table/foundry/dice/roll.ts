import { asData, asList } from "../../store/objects.ts";
import type { Data } from "../../store/protocol.ts";
import { audience, modeKey, requestedMode } from "../documents/message-modes.ts";
import { CONFIG, game, getDocumentClass } from "../state.ts";
import { escapeHTML, getProperty } from "../utils.ts";
import { parseFormula, totalOf } from "./formula.ts";
import { Die, RollTerm, type Evaluation } from "./terms.ts";

export class Roll {
  data: Data;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _total: number | undefined = undefined;
  _evaluated = false;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = formula ? parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" })) : [];
    this._formula = this.formula;
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0] ?? Roll;
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (reference, path: string) => {
      const value = getProperty(data, path);
      return typeof value === "number" || typeof value === "string" ? String(value).trim() : (missing ?? reference);
    });
  }

  static validate(formula: string): boolean {
    try {
      return new this(formula).terms.length > 0;
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const roll = new this(terms.map((term) => term.formula).join(""), {}, options);
    roll.terms = terms;
    roll._evaluated = terms.every((term) => term._evaluated);
    if (roll._evaluated) roll._total = totalOf(terms);
    return roll;
  }

  /** Only the class's name was stored, so the class must be registered under it. */
  static fromData(data: Data): Roll {
    const rollClass = CONFIG.Dice.rolls.find(({ name }) => name === (data.class ?? this.name));
    if (!rollClass) throw new Error(`Unable to recreate ${String(data.class)} instance from provided data`);
    const roll = new rollClass(String(data.formula), {}, asData(data.options));
    roll.terms = asList(data.terms).map((term) => RollTerm.fromData(term));
    roll._evaluated = data.evaluated !== false;
    if (roll._evaluated) roll._total = Number(data.total);
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(asData(JSON.parse(json)));
  }

  get formula(): string {
    return this.terms.map((term) => term.formula).join("");
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  private _evaluateTerms(options: Evaluation): this {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    for (const term of this.terms) if (!term._evaluated) term.evaluate(options);
    this._total = totalOf(this.terms);
    return this;
  }

  async evaluate(options: Evaluation = {}): Promise<this> {
    // A caller that forgets to await must find no dice.
    await Promise.resolve();
    return this._evaluateTerms(options);
  }

  evaluateSync(options: Evaluation = {}): this {
    if (this.isDeterministic || options.minimize || options.maximize) return this._evaluateTerms(options);
    throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
  }

  roll(options?: Evaluation): Promise<this> {
    return this.evaluate(options);
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this._formula, this.data, this.options);
  }

  reroll(options?: Evaluation): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  async render({ isPrivate = false }: { isPrivate?: boolean } & Data = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const faces = this.dice.flatMap((die) => die.values).join(", ");
    const formula = isPrivate ? "???" : escapeHTML(faces ? `${this.formula} (${faces})` : this.formula);
    const parts = `<div class="dice-formula">${formula}</div><h4 class="dice-total">${isPrivate ? "?" : this.total}</h4>`;
    return `<div class="dice-roll"><div class="dice-result">${parts}</div></div>`;
  }

  async toMessage(data: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const mode = requestedMode(options) ?? game.settings.get("core", modeKey());
    const source = { content: String(this.total), sound: CONFIG.sounds.dice, ...data, rolls: [this] };
    const messageClass = getDocumentClass("ChatMessage");
    if (create) return messageClass.create(source, { [modeKey()]: mode });
    return new messageClass({ ...source, ...audience(mode, data.whisper) }).toObject();
  }

  toJSON(): Data {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}
