export function registerHazards(): void {}
