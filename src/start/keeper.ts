export function registerKeeper(): void {}
