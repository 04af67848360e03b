/* global game */
// Throws if it is evaluated with the main module, when `game` is still empty.
export const reader = game.user.name;
