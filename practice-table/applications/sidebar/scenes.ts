import { setTarget, type TokenDocument } from "../../foundry/index.ts";
import { DrawnMixin } from "../api/drawn.ts";
import type { RenderOptions } from "../api/options.ts";
import { type Child, h, iconButton } from "../dom.ts";
import { optionElements } from "../handlebars/inputs.ts";
import { type Actor, type Data, type Doc, host, localize, type Token, world } from "../host.ts";
import { promptCreate, promptDelete } from "../sheets/prompts.ts";
import { droppable } from "../ux/drag-drop.ts";
import { word } from "../words.ts";
import { createCombat, currentCombat } from "./combat-tracker.ts";
import { byName, createButton, directoryFrame, importDocument } from "./directory.ts";
import { freeArea, freeSpot, type Region, type Scene } from "./scene-places.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

async function placeToken(scene: Scene, { type, uuid }: Data): Promise<void> {
  if (type !== "Actor" || typeof uuid !== "string" || !host.game.user.isGM) return;
  const dropped = await host.fromUuid(uuid);
  const actor = (dropped?.pack ? await importDocument(dropped) : dropped) as Actor | null | undefined;
  if (!actor) return;
  await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument(freeSpot(scene))).toObject()]);
}

const combatantsOf = (token: Token): Doc[] =>
  currentCombat()?.combatants.contents.filter(({ tokenId }) => tokenId === token.id) ?? [];

async function toggleCombat(token: Token): Promise<void> {
  const present = combatantsOf(token);
  if (present.length > 0) {
    await currentCombat()?.deleteEmbeddedDocuments(
      "Combatant",
      present.map(({ id }) => id),
    );
    return;
  }
  const { id: tokenId, actorId, hidden, parent } = token;
  const combat = currentCombat() ?? (await createCombat());
  await combat?.createEmbeddedDocuments("Combatant", [{ tokenId, sceneId: parent?.id, actorId, hidden }]);
}

function statusButtons(actor: Actor): HTMLElement {
  const buttons = [...host.CONFIG.statusEffects]
    .filter(({ hud }) => hud !== false)
    .map(({ id, name, img }) => {
      const label = localize(name);
      const state = { "aria-pressed": String(actor.statuses.has(id)), "aria-label": label, "data-tooltip-text": label };
      const attributes = {
        type: "button",
        class: "icon",
        "data-status-id": id,
        onclick: () => actor.toggleStatusEffect(id),
      };
      return h("button", { ...attributes, ...state }, h("img", { src: img, alt: "" }));
    });
  return h("div", { class: "token-statuses" }, buttons);
}

function regionSelect(scene: Scene, token: Token): HTMLElement {
  const regions = scene.regions.contents;
  const choices = Object.fromEntries(regions.map(({ id, name }) => [id, name]));
  const options = optionElements(choices, regions.find(({ tokens }) => tokens.has(token))?.id ?? "", {
    blank: word("noRegion"),
  });
  const select = h("select", { "aria-label": word("region"), "data-control": "region" }, options);
  select.addEventListener("change", () => void token.update(freeSpot(scene, scene.regions.get(select.value))));
  return select;
}

function regionRow(region: Region): HTMLElement {
  const add = iconButton("plus", word("addBehavior"), {
    onclick: () => promptCreate("RegionBehavior", { parent: region }),
  });
  const remove = iconButton("trash", word("delete"), { onclick: () => promptDelete(region) });
  const behaviors = region.behaviors.contents.map((behavior) =>
    h("button", { type: "button", onclick: () => behavior.sheet?.render({ force: true }) }, behavior.name),
  );
  const line = h("div", { class: "line" }, h("em", {}, region.name), add, remove);
  return h("li", { class: "region", "data-region-id": region.id }, line, behaviors);
}

/** Scenes as a plain list of tokens and regions, with what the token's menu on a canvas would offer. */
export class SceneDirectory extends DrawnMixin(AbstractSidebarTab) {
  static override tabName = "scenes";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };
  #unfolded: string | undefined;

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this._follow(["Scene", "Token", "Region", "RegionBehavior", "ActiveEffect", "Combat", "Combatant"], "targetToken");
  }

  override _draw(): Child {
    const scenes = world<Scene>("Scene").contents.filter((scene) => scene.active || host.game.user.isGM);
    return directoryFrame(word("Scene"), createButton("Scene"), scenes.sort(byName).map(this.#sceneRow.bind(this)));
  }

  #sceneRow(scene: Scene): HTMLElement {
    const { isGM } = host.game.user;
    const controls = isGM && [
      iconButton("bullseye", word("activate"), {
        "aria-pressed": String(scene.active),
        onclick: () => scene.activate(),
      }),
      iconButton("draw-polygon", word("addRegion"), {
        onclick: () => promptCreate("Region", { parent: scene }, { shapes: [freeArea(scene)] }),
      }),
      iconButton("trash", word("delete"), { onclick: () => promptDelete(scene) }),
    ];
    const tokens = scene.tokens.contents
      .filter((token) => isGM || !token.hidden)
      .map((token) => this.#tokenRow(scene, token));
    return h(
      "li",
      { class: "scene", "data-entry-id": scene.id, ...droppable((data) => placeToken(scene, data)) },
      h("header", { class: "line" }, h("strong", {}, scene.name), controls),
      h("ol", { class: "plain" }, tokens, isGM && scene.regions.contents.map(regionRow)),
      isGM && h("p", { class: "hint" }, word("dropActor")),
    );
  }

  #tokenRow(scene: Scene, token: Token): HTMLElement {
    const { actor, id, name, texture, isOwner } = token;
    const { isGM, targets } = host.game.user;
    const isTarget = [...targets].some(({ document }) => document === token);
    const isUnfolded = this.#unfolded === token.uuid;
    const toggle = (
      control: string,
      sign: string,
      label: string,
      pressed: boolean,
      run: () => unknown,
    ): HTMLElement => {
      const onclick = async (): Promise<void> => {
        await run();
        await this.render();
      };
      return iconButton(sign, label, { "data-control": control, "aria-pressed": String(pressed), onclick });
    };
    const line = h(
      "div",
      { class: "line" },
      texture.src ? h("img", { class: "thumbnail", src: texture.src, alt: "" }) : null,
      h("button", { type: "button", class: "entry-name", onclick: () => actor?.sheet?.render({ force: true }) }, name),
      toggle("target", "crosshairs", word("target"), isTarget, () => {
        setTarget(token as object as TokenDocument, !isTarget);
      }),
      isGM &&
        toggle("combat", "hand-fist", word("addToCombat"), combatantsOf(token).length > 0, () => toggleCombat(token)),
      isOwner &&
        toggle(
          "more",
          "ellipsis",
          word("statuses"),
          isUnfolded,
          () => (this.#unfolded = isUnfolded ? undefined : token.uuid),
        ),
    );
    const more = isUnfolded && [
      actor && statusButtons(actor),
      h(
        "div",
        { class: "line" },
        regionSelect(scene, token),
        isGM && toggle("hide", "eye-slash", word("hide"), token.hidden, () => token.update({ hidden: !token.hidden })),
        isGM && iconButton("trash", word("remove"), { onclick: () => token.delete() }),
      ),
    ];
    const onDrop = (data: Data, event: DragEvent): unknown => {
      const middle = scene.grid.size / 2;
      const point = { ...data, x: token.x + middle, y: token.y + middle };
      return host.Hooks.call("dropCanvasData", host.canvas, point, event) && placeToken(scene, data);
    };
    return h("li", { class: "token", "data-token-id": id, ...droppable(onDrop) }, line, more);
  }
}
