// How an attempt stands: its step, the bytes that have come, and how it ended.

import { button, h, show } from "../common/dom.js";
import { language, number, t } from "../common/words.js";

/** The causes that their words do not fully explain. */
const DETAILED = ["reply", "install", "network", "disk", "fetch", "other"];

export function progress(actions) {
  // The bytes stand apart from the words, or a screen reader would read out every count.
  const words = h("div", { role: "status", tabindex: -1 });
  const [bytes, buttons] = [h("div"), h("div")];
  const element = h("div.stack.attempt", words, bytes, buttons);
  let lastStage = null;

  function update(attempt) {
    const { fetched, size, ...rest } = attempt ?? {};
    const { id, stage } = rest;
    const atWork = attempt && !["unfit", "connected", "failed"].includes(stage);
    element.hidden = !attempt;
    show(words, attempt && rest, standing);
    show(bytes, atWork && (stage === "fetching" && size ? { fetched, size } : {}), bar);
    show(buttons, attempt && stage !== "failed" && { id, stage }, () => choices(attempt, actions));
    // The button that had the focus has gone, and on a phone a failure may be out of view.
    if (attempt && stage !== lastStage) words.focus();
    lastStage = stage;
  }

  return { element, update };
}

function standing({ stage, model, mistakes, cause, detail }) {
  if (stage === "failed")
    return h(
      "div.outcome.emergency",
      h("p.strong", t("connect.stage.failed", { model })),
      h("p", t(`connect.cause.${cause}`)),
      DETAILED.includes(cause) && h("p.small", { lang: "en" }, detail),
    );
  if (stage === "unfit")
    return h(
      "div.outcome.urgent",
      h("p.strong", t("connect.stage.unfit", { model })),
      h("p", t("connect.unfit.tasks")),
      h(
        "ul",
        mistakes.map((name) => h("li", name[language])),
      ),
      h("p", t("connect.unfit.text")),
    );
  const text = t(`connect.stage.${stage}`, { model });
  if (stage === "connected") return h("div.outcome.self_care", h("p.strong", text));
  return h("div", h("p.strong", text), h("p.quiet.small", t("connect.goes_on")));
}

function bar({ fetched, size }) {
  return h(
    "div",
    h("progress", { "aria-label": t("connect.progress"), max: size, value: fetched }),
    size && h("p.quiet.small", t("connect.bytes", { done: amount(fetched), all: amount(size) })),
  );
}

function amount(bytes) {
  return bytes < 1e9 ? `${number(bytes / 1e6, 0)} MB` : `${number(bytes / 1e9, 2)} GB`;
}

function choices({ id, stage }, { cancel, confirm, done }) {
  if (stage === "connected") return h("div.row", button(t("connect.done"), done, ".primary"));
  if (stage !== "unfit") return h("div.row", button(t("cancel"), cancel));
  return h(
    "div.row",
    button(t("connect.unfit.other"), cancel, ".primary"),
    button(t("connect.unfit.confirm"), () => confirm(id)),
  );
}
