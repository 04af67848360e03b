import type { Data } from "../../store/protocol.ts";
import type { EmbeddedCollection } from "../collections/documents.ts";
import { ArrayField, DocumentUUIDField, HTMLField, StringField } from "../data/fields.ts";
import type { Schema } from "../data/nested-fields.ts";
import { Roll } from "../dice/roll.ts";
import { notify } from "../state.ts";
import { deprecated } from "../strict.ts";
import { escapeHTML } from "../utils.ts";
import { fromUuid } from "../uuid.ts";
import { Document } from "./document.ts";
import { common, flag, image, listed, number, text } from "./schema.ts";

const MAX_REROLLS = 10_000;

interface Draw {
  roll: Roll;
  results: TableResult[];
}

export class TableResult extends Document {
  declare range: [number, number];
  declare drawn: boolean;
  declare description: string;
  declare documentUuid: string | null;

  static override documentName = "TableResult";

  static override defineSchema(): Schema {
    return {
      ...common("TableResult"),
      type: new StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: number(1),
      range: new ArrayField(number(0, { integer: true }), { min: 2, max: 2 }),
      drawn: flag(),
    };
  }
}

deprecated(TableResult.prototype, "text", "use name or description.");

export class RollTable extends Document {
  declare formula: string;
  declare description: string;
  declare replacement: boolean;
  declare results: EmbeddedCollection<TableResult>;

  static override documentName = "RollTable";

  static override defineSchema(): Schema {
    return {
      ...listed("RollTable"),
      img: image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && total >= low && total <= high);
  }

  /** As in Foundry, a Roll that is handed in is rolled again, and so is a total that hits no result. */
  async roll({
    roll = Roll.create(this.formula),
    recursive = true,
  }: { roll?: Roll; recursive?: boolean } = {}): Promise<Draw> {
    const lowest = (await roll.reroll({ minimize: true })).total ?? 0;
    const highest = (await roll.reroll({ maximize: true })).total ?? 0;
    const reachable = this.results.some(({ drawn, range }) => !drawn && range[0] <= highest && range[1] >= lowest);
    for (let attempt = 0; reachable && attempt < MAX_REROLLS; attempt++) {
      const rolled = await roll.reroll();
      const results = this.getResultsForRoll(rolled.total ?? NaN);
      if (results.length) return { roll: rolled, results: recursive ? await expandTables(results) : results };
    }
    notify("warn", "There are no available results which can be drawn from this table.");
    return { roll, results: [] };
  }

  async draw({
    displayChat = true,
    roll,
    recursive,
    ...mode
  }: Data & { roll?: Roll; recursive?: boolean } = {}): Promise<Draw> {
    const draw = await this.roll({ roll, recursive });
    const drawn = draw.results.filter(({ parent }) => parent === this).map(({ id }) => ({ _id: id, drawn: true }));
    if (!this.replacement && !this.pack) await this.updateEmbeddedDocuments("TableResult", drawn);
    if (displayChat && draw.results.length)
      await this.toMessage(draw.results, { roll: draw.roll, messageOptions: mode });
    return draw;
  }

  toMessage(
    results: TableResult[],
    options: { roll: Roll; messageData?: Data; messageOptions?: Data },
  ): Promise<unknown> {
    const rows = results.map(({ name, description, documentUuid }) => {
      const title = documentUuid ? `@UUID[${documentUuid}]{${escapeHTML(name)}}` : escapeHTML(name);
      return `<li><strong>${title}</strong> ${description}</li>`;
    });
    const content = `<div class="table-draw"><p>${options.roll.total}</p><ul>${rows.join("")}</ul></div>`;
    return options.roll.toMessage(
      { flavor: escapeHTML(this.name), content, ...options.messageData },
      options.messageOptions,
    );
  }
}

async function expandTables(results: TableResult[]): Promise<TableResult[]> {
  const expanded: TableResult[] = [];
  for (const result of results) {
    const inner = result.documentUuid?.includes("RollTable.") ? await fromUuid(result.documentUuid) : null;
    expanded.push(...(inner instanceof RollTable ? (await inner.roll()).results : [result]));
  }
  return expanded;
}
