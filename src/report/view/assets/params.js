/** @import { Param } from "../types" */
import { element, hexColor } from "./dom.js";

/** @type {(name: string, value: number, change: (value: number) => void) => HTMLInputElement} */
function numberField(name, value, change) {
  const field = element("input", { type: "number", step: "any", ariaLabel: name, value: `${Number(value.toPrecision(5))}` });
  field.oninput = () => Number.isFinite(field.valueAsNumber) && change(field.valueAsNumber);
  return field;
}

/** A model gives no range, so the slider's follows from the default. The field takes any value. */
function sliderRange(/** @type {Param} */ param, /** @type {number} */ rows) {
  if (param.name === "row") return { min: "0", max: `${rows - 1}`, step: "1" };
  if (param.name === "rows") return { min: "1", max: `${Math.max(16, 2 * rows)}`, step: "1" };
  const given = param.linear[0];
  const reach = Math.max(1, Math.ceil(Math.abs(given) * (Math.abs(given) > 1 ? 4 : 2)));
  return { min: `${given < 0 ? -reach : 0}`, max: `${reach}`, step: reach > 50 ? "1" : "0.01" };
}

/**
 * A parameter's label, and its controls.
 * @type {(param: Param, value: number[], rows: number, change: (value: number[]) => void) => HTMLElement[]}
 */
export function paramControls(param, value, rows, change) {
  const controls = [];
  if (param.kind === "swatch") {
    const swatch = element("input", { type: "color", value: hexColor(value.slice(0, 3)) });
    swatch.oninput = () => change([...[1, 3, 5].map((at) => parseInt(swatch.value.slice(at, at + 2), 16) / 255), value[3]]);
    controls.push(swatch);
  } else if (param.kind === "vector") {
    const parts = [...value];
    for (const [i, channel] of ["red", "green", "blue"].entries())
      controls.push(numberField(`${param.name} ${channel}`, value[i], (part) => change(Object.assign(parts, { [i]: part }))));
  } else {
    const slider = element("input", { type: "range", ...sliderRange(param, rows), value: `${value[0]}` });
    const field = numberField(`${param.name} value`, value[0], (number) => {
      slider.valueAsNumber = number;
      change([number]);
    });
    slider.oninput = () => change([(field.valueAsNumber = slider.valueAsNumber)]);
    controls.push(slider, field);
  }
  controls[0].id = `param-${param.name}`;
  return [
    element("label", { htmlFor: controls[0].id, title: param.name }, param.name),
    element("div", { className: "values" }, ...controls),
  ];
}
