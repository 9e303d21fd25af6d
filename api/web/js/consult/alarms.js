// Decides which of a conversation's warnings and checks are shown, and which check is open.

/** A standing warning opens every reply, but is shown once: where it last was the news. */
export function withoutRepeatedWarnings(items, done) {
  const replied = new Set(items.filter((item) => item.formatted).map((item) => item.turn));
  const told = new Set(items.filter((item) => item.alarming).map((item) => item.turn));
  const shown = new Map();
  let [before, now] = [new Set(), new Set()];
  for (const item of items) {
    if (item.kind === "sent") [before, now] = [now, new Set()];
    if (item.kind !== "warning") continue;
    // Moved down again, it would push the model's reply off a small screen.
    const yields = item.turn && (replied.has(item.turn) || !done.has(item.turn));
    const stands = before.has(item.text) || now.has(item.text);
    if (!(stands && yields && !told.has(item.turn))) shown.set(item.text, item);
    now.add(item.text);
  }
  return items.filter((item) => item.kind !== "warning" || shown.get(item.text) === item);
}

/** With no model a check is also put as a question. It is shown once, as a check. */
export function withChecks(items, state, clicked, settled) {
  const checks = new Map(
    items.filter((item) => item.kind === "check" && item.request).map((one) => [one.request, one]),
  );
  const lastPut = new Map(items.map((item) => [item.request, item]));
  const latest = items.findLast((item) => item.kind === "check" && item.request);
  const warned = new Set(items.filter((one) => one.kind === "warning").map((one) => one.turn));
  return items.flatMap((item) => {
    // The warning that came a moment later has taken its place.
    if (item.kind === "check" && warned.has(item.turn)) return [];
    const check = checks.get(item.request);
    if (!check) return [item];
    if (lastPut.get(item.request) !== item) return [];
    // A check is shown before its turn is saved. Only then can the state tell that it has ended.
    const hasEnded =
      settled.has(check.turn) &&
      !state.requests.some(({ id, status }) => id === check.request && status === "pending");
    const isAnswered = check.options.some((option) => clicked.has(option.id));
    return [{ ...check, open: check === latest && !isAnswered && !hasEnded }];
  });
}
