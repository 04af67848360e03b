export const hazardsApi = {};
