export function registerLife(): void {}
