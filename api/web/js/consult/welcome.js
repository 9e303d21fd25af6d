// What a patient sees before the first message.

import { button, h } from "../common/dom.js";
import { t } from "../common/words.js";
import { modelHint } from "./model-line.js";
import { emergencyHint } from "./warning.js";

const EXAMPLES = ["symptom", "child", "medicines"];

export function welcome(me, { composer }) {
  const tile = (name, onclick) =>
    button(
      [h("strong", t(`example.${name}`)), h("span", t(`example.${name}.text`))],
      onclick,
      ".tile",
    );
  const example = (name) => tile(name, () => composer.offer({ text: t(`example.${name}.text`) }));
  return h(
    "div.welcome",
    h("h2.display", t("welcome")),
    h("p.lead", t("welcome.text")),
    h("div.tiles", EXAMPLES.map(example), tile("report", composer.chooseFiles)),
    h("p.quiet.small", t("welcome.limits"), emergencyHint(me.emergency_numbers)),
    modelHint,
  );
}
