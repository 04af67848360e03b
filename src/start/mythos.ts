export function registerMythos(): void {}
