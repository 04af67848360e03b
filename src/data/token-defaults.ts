// The pack build reads this too, since an imported actor comes with every field set. So it cannot use Foundry's CONST.
const [HOSTILE, NEUTRAL, FRIENDLY] = [-1, 0, 1];
const [OWNER_HOVER, HOVER, OWNER] = [20, 30, 40];

const NPC = {
  actorLink: false,
  sight: { enabled: false },
  disposition: NEUTRAL,
  displayName: OWNER_HOVER,
  displayBars: OWNER_HOVER,
  bar1: { attribute: "health" },
  bar2: { attribute: "sanity" },
};

/** The prototype token of each type of actor. */
export const TOKEN_DEFAULTS: Readonly<Record<string, object>> = {
  investigator: {
    ...NPC,
    actorLink: true,
    sight: { enabled: true },
    disposition: FRIENDLY,
    displayName: HOVER,
    displayBars: OWNER,
  },
  npc: NPC,
  monster: { ...NPC, disposition: HOSTILE, bar2: { attribute: null } },
};
