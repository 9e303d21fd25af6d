// The operator's view: model health, and open consultations by what they wait for.

import { api } from "../common/api.js";
import { button, h, show, sync } from "../common/dom.js";
import { fromHash, hashOf } from "../common/hash.js";
import { empty } from "../common/parts.js";
import { poll } from "../common/poll.js";
import { ago, language, named, t } from "../common/words.js";
import { openModelDialog } from "../connect/dialog.js";
import { openAudit } from "./audit.js";
import { health } from "./health.js";
import { runBadges, runName, runView } from "./run.js";

const ROUTE = "/v1/operator/consultations";
const WAITS = ["worker", "experts", "clinician", "patient", "timer", "nothing"];

export async function page() {
  const [tiles, groups, news, pane] = [
    h("div.gauges"),
    h("div"),
    h("div", { role: "alert" }),
    h("div.detail"),
  ];
  const onlyStuck = h("input", { type: "checkbox", onchange: refresh });
  const list = h(
    "nav.list",
    { "aria-label": t("open.title") },
    h("label.filter", onlyStuck, t("open.stuck_only")),
    groups,
  );
  const desk = h("div.desk", list, h("div.work", news, pane));
  const top = h(
    "section.health.row",
    { "aria-label": t("health.title") },
    tiles,
    h(
      "div.row",
      button(t("model.choose"), () => openModelDialog(refresh), ".small"),
      button(t("audit.title"), openAudit, ".small"),
    ),
  );
  let reads = 0;
  let shownId = fromHash("run");

  const address = (id, action = "") =>
    `${ROUTE}/${encodeURIComponent(id)}${action}?language=${language}`;
  const repair = (id) => (action, expert) =>
    api(address(id, `/${action}`), { expert }).then(refresh);

  async function refresh() {
    const [id, read] = [fromHash("run"), ++reads];
    desk.classList.toggle("opened", Boolean(id));
    const calls = [
      api("/v1/operator/model"),
      api(`${ROUTE}?stuck=${onlyStuck.checked}&language=${language}`),
      id && api(address(id)),
    ];
    const results = await Promise.allSettled(calls);
    if (read !== reads) return;
    const [model, runs, run] = results.map((result) => result.value);
    const problem = results.find((result) => result.reason)?.reason.message;
    show(news, problem, (text) => h("p.notice.problem", text));
    show(tiles, model, health);
    if (runs) sync(groups, grouped(runs, id, onlyStuck.checked), group);
    // Its age makes the timeline grow each minute, even if nothing else changes.
    const chosen = run && { ...run, age: ago(run.since) };
    show(pane, chosen || !id, () =>
      chosen
        ? runView(chosen, repair(id))
        : empty("panel", t("open.choose"), t("open.choose.text")),
    );
    if (id !== shownId) pane.firstChild?.focus();
    shownId = id;
  }

  addEventListener("hashchange", refresh);
  poll(refresh, 4);
  await refresh();
  return h("main.operations", h("h1.unseen", t("operations")), top, desk);
}

function grouped(runs, openId, onlyStuck) {
  if (!runs.length) return [{ key: onlyStuck ? "open.none_stuck" : "open.none" }];
  const rows = runs.map((run) => ({
    ...run,
    why: null,
    when: ago(run.since),
    isOpen: run.session === openId,
  }));
  return WAITS.map((key) => ({ key, rows: rows.filter((run) => run.waiting_on === key) })).filter(
    (one) => one.rows.length,
  );
}

function group({ key, rows }) {
  if (!rows) return empty("check", t(key));
  const entry = (run) => {
    const attributes = {
      href: hashOf("run", run.session),
      "aria-current": run.isOpen && "page",
      "data-name": run.session,
    };
    return h(
      "li",
      h(
        "a.entry",
        attributes,
        h("span.title", runName(run)),
        h("span.meta", runBadges(run), run.when),
      ),
    );
  };
  return h(
    "div",
    h("h2", named("waiting", key), h("span.count", String(rows.length))),
    h("ul", rows.map(entry)),
  );
}
