// Foundry 14 reshapes these fields of version 13's data as a world is launched, before any default is filled in.
// They are written out, so that its migration meets what version 13 would have saved.
import { asData, type Data, isList } from "../data.ts";
import { merge } from "./copies.ts";
import { CHILDREN } from "./document-types.ts";

const TEXTURE = { scaleX: 1, scaleY: 1, offsetX: 0, offsetY: 0, rotation: 0, tint: "#ffffff" };

const TOKEN = {
  width: 1,
  height: 1,
  texture: { ...TEXTURE, anchorX: 0.5, anchorY: 0.5, fit: "contain", alphaThreshold: 0.75 },
  detectionModes: [],
};

const RESHAPED: Record<string, Data> = {
  Actor: { prototypeToken: TOKEN },
  Adventure: { combats: [] },
  Region: { elevation: { bottom: null, top: null } },
  Scene: {
    background: { ...TEXTURE, src: null, anchorX: 0, anchorY: 0, fit: "fill", alphaThreshold: 0 },
    backgroundColor: "#999999",
    foreground: null,
    foregroundElevation: null,
    fog: { exploration: true, overlay: null, colors: { explored: null, unexplored: null } },
    templates: [],
  },
  Token: { ...TOKEN, elevation: 0 },
};

function wholeShape(shape: unknown): Data {
  const turns = ["rectangle", "ellipse"].includes(String(asData(shape).type));
  return { hole: false, ...(turns && { rotation: 0 }), ...asData(shape) };
}

export function withReshapedFields(type: string, document: Data): Data {
  const lists = Object.fromEntries(Object.keys(CHILDREN[type] ?? {}).map((field) => [field, []]));
  const whole = merge({ ...lists, ...RESHAPED[type] }, document);
  return type === "Region" && isList(whole.shapes) ? { ...whole, shapes: whole.shapes.map(wholeShape) } : whole;
}
