// Always says whether a model is connected, and where the user's words go.

import { identify } from "../common/api.js";
import { button, h, show } from "../common/dom.js";
import { statusDot } from "../common/parts.js";
import { poll } from "../common/poll.js";
import { t } from "../common/words.js";

/** Under the composer, and in the welcome. Both follow the model, which can change at any time. */
export const [modelLine, modelHint] = [h("div"), h("div")];

export function followModel(me) {
  draw(me);
  poll(refresh, 15);
}

function refresh() {
  // While the gateway is away, the chat says so.
  return identify().then(draw, () => {});
}

function draw({ model, vision, owner }) {
  show(modelLine, { model, vision, owner }, line);
  show(modelHint, !model && { owner }, hint);
}

async function choose() {
  const { openModelDialog } = await import("../connect/dialog.js");
  openModelDialog(refresh);
}

function line({ model, vision, owner }) {
  const words = [
    model ? t("model.words", model) : t("model.none"),
    vision && t("model.photos", vision),
  ];
  return h(
    "p.model-line",
    statusDot(model ? "ok" : "pending"),
    words.filter(Boolean).join(" "),
    " ",
    owner && button(t(model ? "model.change" : "model.connect"), choose, ".link"),
  );
}

function hint({ owner }) {
  if (!owner) return h("p.quiet.small", t("model.rules"), " ", t("model.ask"));
  return h(
    "div.row",
    h("p.quiet.small", t("model.rules")),
    button(t("model.connect"), choose, ".small"),
  );
}
