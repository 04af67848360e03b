import { itemSchema } from "./item-schemas.ts";

export function lifeFields() {
  return {};
}

export function archetypeSchema() {
  return { ...itemSchema() };
}
