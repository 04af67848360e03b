import { newActorTimers } from "../actions/clock/hand-edits.ts";
import { editConsequences, followEdit, startingData } from "../actions/upkeep.ts";
import { valueAt } from "../core/json.ts";
import { isGameActor } from "../data/snapshot.ts";
import { BY_ACTION } from "../kit/table/writes.ts";

type Base = Actor;

export class GameActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): ReturnType<Base["_preCreate"]> {
    if ((await super._preCreate(...args)) === false) return false;
    if (isGameActor(this)) this.updateSource({ ...startingData(this, args[0]), ...newActorTimers(this) });
    return undefined;
  }

  protected override _onCreate(...args: Parameters<Base["_onCreate"]>): void {
    super._onCreate(...args);
    if (args[2] === game.user.id) void followEdit(this);
  }

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): ReturnType<Base["_preUpdate"]> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes, options] = args;
    if (isGameActor(this) && !valueAt(options, BY_ACTION)) {
      const { update, crossesZero } = editConsequences(this, changes);
      foundry.utils.mergeObject(changes, update);
      Object.assign(options, { crossesZero });
    }
    return undefined;
  }

  protected override _onUpdate(...args: Parameters<Base["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [, options, userId] = args;
    if (userId === game.user.id && valueAt(options, "crossesZero")) void followEdit(this, true);
  }
}
