// The three ways to a model: a provider's key, a running Ollama, or a download.

import { button, field, fill, form, h } from "../common/dom.js";
import { named, number, t } from "../common/words.js";

const FORMS = { key: byKey, ollama: byOllama, fetch: byFetching };

/** `begin(path, body)` starts an attempt. */
export function ways(offers, begin) {
  const pane = h("div");
  const forms = Object.entries(FORMS).map(([name, draw]) => {
    const content = draw(offers, begin);
    const turnTo = () => {
      for (const other of forms) other.tab.setAttribute("aria-pressed", other.name === name);
      fill(pane, content);
    };
    return { name, turnTo, tab: button(t(`connect.way.${name}`), turnTo) };
  });
  forms.find(({ name }) => name === (offers.running.length ? "ollama" : "key")).turnTo();
  const tabs = forms.map(({ tab }) => tab);
  const group = h("div.ways", { role: "group", "aria-label": t("connect.ways") }, tabs);
  return h("div.stack", group, pane);
}

function byKey({ providers }, begin) {
  const exact = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const provider = select(Object.keys(providers), (name) => named("provider", name));
  const url = h("input", { type: "url", required: true, placeholder: "https://…/v1", ...exact });
  const key = h("input", { type: "password", ...exact });
  const model = h("input", { required: true, maxlength: 200, ...exact });
  // A key that was pasted for one provider must not leave for the next one's address.
  provider.onchange = () => {
    url.value = providers[provider.value] ?? "";
    key.value = "";
  };
  if ("openai" in providers) provider.value = "openai";
  provider.onchange();
  let tried = null;
  url.oninput = () => {
    if (key.value === tried) key.value = "";
  };
  const submit = () => {
    tried = key.value;
    const given = { provider: provider.value, url: url.value, key: key.value, model: model.value };
    begin("/connect", given);
  };
  return form(
    ".stack",
    submit,
    field(t("connect.provider"), provider),
    field(t("connect.address"), url),
    field(t("connect.key"), key),
    field(t("connect.model"), model),
    h("p.quiet.small", t("connect.key.text")),
    h("button.primary", t("connect.try")),
  );
}

function byOllama({ providers, running }, begin) {
  if (!running.length) return h("p.quiet", t("connect.ollama.none"));
  const model = select(running, (name) => name);
  return form(
    ".stack",
    () => begin("/connect", { provider: "ollama", url: providers.ollama, model: model.value }),
    field(t("connect.model"), model),
    h("p.quiet.small", t("connect.ollama.text")),
    h("button.primary", t("connect.try")),
  );
}

function byFetching({ fetchable }, begin) {
  if (!fetchable) return h("p.quiet", t("connect.fetch.apart"));
  if (!fetchable.length) return h("p.quiet", t("connect.fetch.none"));
  const label = (_, n) => {
    const { name, download, licence } = fetchable[n];
    return t("connect.fetch.model", { name, size: number(download), licence });
  };
  const model = select(
    fetchable.map(({ name }) => name),
    label,
  );
  return form(
    ".stack",
    () => begin("/fetch", { model: model.value }),
    field(t("connect.model"), model),
    h("p.quiet.small", t("connect.fetch.text")),
    h("button.primary", t("connect.fetch")),
  );
}

function select(values, label) {
  return h(
    "select",
    values.map((value, n) => h("option", { value }, label(value, n))),
  );
}
