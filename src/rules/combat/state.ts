export interface CombatState {}
