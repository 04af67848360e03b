import type { ItemBase } from "../items.ts";

export interface AttackState {}

export interface MonsterActionSystem extends ItemBase {}
