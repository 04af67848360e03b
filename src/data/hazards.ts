import { itemSchema } from "./item-schemas.ts";

export function hazardsFields() {
  return {};
}

export function hazardSchema() {
  return { ...itemSchema() };
}
