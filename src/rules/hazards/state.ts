import type { ItemBase } from "../items.ts";

export interface HazardsState {}

export interface HazardSystem extends ItemBase {}
