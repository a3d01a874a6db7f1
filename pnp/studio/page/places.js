/** The address of a screen. @param {string} screen @param {Record<string, string> | string[][]} [query] */
export const placeOf = (screen, query = {}) => `#/${screen}?${new URLSearchParams(query)}`;
