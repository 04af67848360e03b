import { itemSchema } from "./item-schemas.ts";

export function mythosFields() {
  return {};
}

export function tomeSchema() {
  return { ...itemSchema() };
}

export function ritualSchema() {
  return { ...itemSchema() };
}
