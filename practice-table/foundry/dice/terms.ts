import { asData } from "../../store/objects.ts";
import type { Data } from "../../store/protocol.ts";
import { CONFIG } from "../state.ts";

export interface Evaluation {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
}

export interface DieResult extends Data {
  result: number;
  active?: boolean;
}

export abstract class RollTerm {
  options: Data;
  _evaluated: boolean;

  constructor({ options, evaluated }: Data) {
    this.options = asData(options);
    this._evaluated = evaluated === true;
  }

  static fromData(data: Data): RollTerm {
    const termClass = [Die, NumericTerm, OperatorTerm].find(({ name }) => name === data.class);
    if (!termClass) throw new Error(`The practice table cannot rebuild a ${String(data.class)} term.`);
    return new termClass(data);
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return typeof this.options.flavor === "string" ? this.options.flavor : "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  evaluate(options?: Evaluation): this;
  evaluate(): this {
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    return { class: this.constructor.name, options: this.options, evaluated: this._evaluated };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: Data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }

  override toJSON(): Data {
    return { ...super.toJSON(), number: this.number };
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: Data) {
    super({ ...data, evaluated: true });
    this.operator = String(data.operator);
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }

  override toJSON(): Data {
    return { ...super.toJSON(), operator: this.operator };
  }
}

const MAX_DICE = 999;

export class Die extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[] = [];
  results: DieResult[];

  static DENOMINATION = "d";

  constructor(data: Data = {}) {
    super(data);
    this.number = Number(data.number ?? 1);
    this.faces = Number(data.faces ?? 6);
    this.results = (data.results ?? []) as DieResult[];
    if (this.results.length) this._evaluated = true;
  }

  get expression(): string {
    return `${this.number}d${this.faces}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  /** A low uniform number gives a high face. */
  randomFace(): number {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  override evaluate({ minimize, maximize }: Evaluation = {}): this {
    if (this._evaluated) throw new Error("This Die has already been evaluated and is now immutable");
    if (this.number > MAX_DICE) throw new Error(`You may not evaluate a DiceTerm with more than ${MAX_DICE} results`);
    const face = (): number => (minimize ? 1 : maximize ? this.faces : this.randomFace());
    this.results = Array.from({ length: this.number }, () => ({ result: face(), active: true }));
    return super.evaluate();
  }

  override toJSON(): Data {
    return { ...super.toJSON(), number: this.number, faces: this.faces, modifiers: [], results: this.results };
  }
}
