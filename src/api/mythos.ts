export const mythosApi = {};
