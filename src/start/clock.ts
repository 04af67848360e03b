export function registerClock(): void {}
