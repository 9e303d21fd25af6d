// The owner's dialog. An attempt runs on the gateway, so it goes on when the dialog is closed.

import { api, identify } from "../common/api.js";
import { openDialog, tellProblem } from "../common/dialog.js";
import { button, h, show, stylesheet } from "../common/dom.js";
import { statusDot } from "../common/parts.js";
import { listing, t } from "../common/words.js";
import { progress } from "./progress.js";
import { ways } from "./ways.js";

const ROUTE = "/v1/model";
const ENDS = ["connected", "failed"];
const POLL_MILLISECONDS = 500;
await stylesheet("/static/css/connect.css");

/** `changed` is called whenever a model has been connected or disconnected. */
export function openModelDialog(changed) {
  const reads = [identify(), api(`${ROUTE}/offers`), api(`${ROUTE}/attempt`)];
  Promise.all(reads).then((found) => open(...found, changed), tellProblem);
}

function open(me, offers, latest, changed) {
  if (offers.fixed_by.length)
    return openDialog(t("connect.title"), [
      present(me.model),
      h("p", t("connect.fixed", { names: listing(offers.fixed_by) })),
    ]);

  const [current, problem] = [h("div"), h("p.problem", { role: "alert" })];
  let timer = 0;
  let calls = 0;

  /** Shows the attempt that the gateway answers with, unless something was asked meanwhile. */
  async function call(path, body, method) {
    const mine = ++calls;
    clearTimeout(timer);
    try {
      const attempt = await api(ROUTE + path, body, method);
      if (mine !== calls) return;
      problem.textContent = "";
      take(attempt);
      if (attempt?.stage === "connected" || path === "") await showModel();
    } catch (error) {
      if (mine !== calls) return;
      problem.textContent = error.message;
      if (choosing.hidden) lookAgain();
    }
  }

  function lookAgain() {
    if (dialog.open) timer = setTimeout(call, POLL_MILLISECONDS, "/attempt");
  }

  function take(attempt) {
    choosing.hidden = Boolean(attempt) && attempt.stage !== "failed";
    standing.update(attempt);
    if (attempt && !ENDS.includes(attempt.stage)) lookAgain();
  }

  async function showModel() {
    drawModel((await identify()).model);
    changed();
  }

  const disconnect = button(t("connect.disconnect"), () => call("", undefined, "DELETE"), ".small");
  const drawModel = (model) => show(current, { model }, () => present(model, disconnect));
  const choosing = ways(offers, call);
  const standing = progress({
    cancel: () => call("/attempt", undefined, "DELETE"),
    confirm: (attempt) => call("/confirm", { attempt }),
    done: () => dialog.close(),
  });
  const content = h("div.stack", current, standing.element, problem, choosing);
  const dialog = openDialog(t("connect.title"), content, ".connect");
  drawModel(me.model);
  take(latest?.stage === "connected" ? null : latest);
}

function present(model, disconnect) {
  return h(
    "div.row.present",
    h(
      "p",
      statusDot(model ? "ok" : "pending"),
      model ? t("connect.present", model) : t("connect.absent"),
    ),
    model && disconnect,
  );
}
