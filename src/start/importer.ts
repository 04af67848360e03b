export function registerImporter(): void {}
