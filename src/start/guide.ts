export function registerGuide(): void {}
