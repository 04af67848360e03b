import type { ItemBase } from "../items.ts";

export interface LifeState {}

export interface ArchetypeSystem extends ItemBase {}
