export function registerAttack(): void {}
