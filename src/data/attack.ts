import { itemSchema } from "./item-schemas.ts";

export function attackFields() {
  return {};
}

export function monsterActionSchema() {
  return { ...itemSchema() };
}
