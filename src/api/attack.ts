export const attackApi = {};
