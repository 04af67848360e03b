export const clockApi = {};
