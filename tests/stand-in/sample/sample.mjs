/* global foundry, Hooks, CONFIG, Combat, game */
// The smallest system that exercises the stand-in. It notes in `seen` what Foundry called.
const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;
const seen = (globalThis.seen = []);
globalThis.loadLazy = () => import("./lazy.mjs");
const count = (initial, max) =>
  new NumberField({ required: true, nullable: false, integer: true, min: 0, max, initial });

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      health: new SchemaField({ value: count(5, 10) }),
      mood: new StringField({ required: true, choices: ["calm", "afraid"], initial: "calm" }),
      scars: new ArrayField(new SchemaField({ name: new StringField(), depth: count(1) })),
    };
  }

  prepareDerivedData() {
    this.uses = this.parent.items.reduce((sum, item) => sum + item.system.uses, 0);
  }

  async _preCreate(data, options, user) {
    await super._preCreate(data, options, user);
    this.parent.updateSource({ "flags.sample.born": true });
  }
}

class Tool extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { uses: count(1) };
  }
}

class Zone extends foundry.data.regionBehaviors.RegionBehaviorType {
  static defineSchema() {
    return {};
  }

  static events = {
    tokenEnter: ({ data }) => seen.push(`enter ${data.token.name}`),
    tokenExit: ({ data }) => seen.push(`exit ${data.token.name}`),
  };
}

class Fight extends Combat {
  async _onStartRound(context) {
    await super._onStartRound(context);
    seen.push(`round ${context.round}`);
  }

  async _onStartTurn(combatant, context) {
    await super._onStartTurn(combatant, context);
    seen.push(`turn ${combatant.name}`);
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.tool = Tool;
  CONFIG.RegionBehavior.dataModels["sample.zone"] = Zone;
  CONFIG.Combat.documentClass = Fight;
  CONFIG.time.roundTime = 10;
  CONFIG.queries["sample.echo"] = async (data, context) => ({ data, told: Object.keys(context) });
  CONFIG.queries["sample.fail"] = () => Promise.reject(new Error("No"));
  CONFIG.queries["sample.hang"] = () => new Promise(() => {});
  game.settings.register("sample", "doom", { scope: "world", type: Number, default: 0 });
});
