export const importerApi = {};
