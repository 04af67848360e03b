import type { ItemBase } from "../items.ts";

export interface MythosState {}

export interface TomeSystem extends ItemBase {}

export interface RitualSystem extends ItemBase {}
