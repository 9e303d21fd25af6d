// The consultation page: history, chat, panel and facts. On a narrow screen they are tabs.

import { api } from "../common/api.js";
import { button, fill, h, show } from "../common/dom.js";
import { fromHash, hashOf } from "../common/hash.js";
import { localKey } from "../common/local.js";
import { t } from "../common/words.js";
import { chat } from "./chat.js";
import { acceptDrops, composer } from "./composer.js";
import { facts } from "./facts.js";
import { history } from "./history.js";
import { followModel, modelLine } from "./model-line.js";
import { Outbox } from "./outbox.js";
import { panel } from "./panel.js";
import { Picks } from "./picks.js";
import { Session } from "./session.js";
import { transcript } from "./transcript.js";
import { emergencyBar } from "./warning.js";

const VIEWS = ["chat", "panel", "facts", "history"];
const FIRST_SESSION = "web";

export async function page(me) {
  const start =
    me.role === "clinician" ? import("../clinician/records.js") : import("./welcome.js");
  const [{ welcome }, all] = await Promise.all([start, api("/v1/sessions")]);
  const element = h("main.consult");
  let current = null;
  let frame = 0;

  const changed = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => current.update());
  };
  const accepted = ({ session, message, warning, check }) => {
    if (session === current.session.name) current.session.take(message, { warning, check });
  };
  const outbox = new Outbox(me.user, { changed, accepted });

  function open() {
    const known = current?.session.all ?? all;
    const name = fromHash("session") || (known[0]?.name ?? FIRST_SESSION);
    window.history.replaceState(null, "", hashOf("session", name));
    current?.session.close();
    current = workspace(element, me, new Session(name, known, changed), outbox, welcome);
    return current.session.open();
  }

  addEventListener("hashchange", () => fromHash("link") || open());
  followModel(me);
  await open();
  outbox.flush();
  return element;
}

function workspace(element, me, session, outbox, welcome) {
  const tabs = VIEWS.map((name) =>
    button(t(`view.${name}`), () => turnTo(name), "", { "data-view": name }),
  );
  const turnTo = (name) => {
    element.dataset.view = name;
    for (const tab of tabs) tab.setAttribute("aria-pressed", tab.dataset.view === name);
  };
  const go = (name) => {
    location.hash = hashOf("session", name);
    turnTo("chat");
  };
  const restore = (name, option) => {
    outbox.post(name, { option });
    go(name);
  };
  const send = (fields) => outbox.post(session.name, fields);
  const picks = new Picks(localKey(me.user, "picks", session.name));
  const writing = composer(localKey(me.user, "draft", session.name), picks, send);
  const takeBack = (letter) => {
    writing.offer(letter.message);
    outbox.discard(letter);
  };

  const actions = { send, takeBack, picks, submit: writing.submit };
  const talk = chat(me, session, welcome(me, { composer: writing, send }), actions);
  const correct = (fields) => {
    send(fields);
    turnTo("chat");
    if (!understood.element.offsetParent) talk.element.focus();
  };
  const [past, experts, understood] = [
    history(me, session, { go, restore }),
    panel(session),
    facts(session, correct),
  ];
  const [alarm, offline] = [h("div", { role: "alert" }), h("div", { role: "status" })];
  const middle = h(
    "div.chat",
    talk.element,
    h("div.dock", offline, writing.element, modelLine),
  );
  const side = h(
    "div.side",
    { tabindex: 0, role: "group", "aria-label": t("view.side") },
    experts.element,
    understood.element,
  );
  acceptDrops(middle, writing.attach);
  fill(
    element,
    h("h1.unseen", t("consultation")),
    alarm,
    h("div.tabs", tabs),
    h("div.columns", middle, side, past.element),
  );
  turnTo("chat");

  let wasEmergency = false;
  function update() {
    const view = transcript(session, outbox.letters);
    picks.questions = view.group;
    if (view.emergency && !wasEmergency) turnTo("chat");
    wasEmergency = view.emergency;
    show(alarm, view.emergency, () => emergencyBar(me.emergency_numbers));
    show(offline, !session.connected, () => h("p.offline", t("reconnecting")));
    tabs[0].classList.toggle("calling", Boolean(view.question));
    // Half a transcript would flicker, and show old questions as open.
    if (session.events.length >= session.backlog || !session.state || !session.connected)
      talk.update(view);
    for (const pane of [past, experts, understood]) pane.update(view);
  }

  return { session, update };
}
