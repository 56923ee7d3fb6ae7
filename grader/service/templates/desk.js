
// The rubric, and the marks of the one student or the group that it is applied to.

const ITEM_KEYS = "123456789qwertyuiop";
const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);
const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
const shown = () => state.papers[0];
const markOf = (paper) => JSON.stringify([paper.progress === "marked", paper.items, paper.score, paper.comment]);

// A group starts with those who stand as the one shown does, so no other mark is touched unasked.
const skipped = new Set(new URLSearchParams(location.hash.slice(1)).getAll("skip"));
for (const paper of state.papers) {
  const alike = paper === shown() || (!paper.busy && markOf(paper) === markOf(shown()));
  if (alike && !(byId("members") && skipped.has(paper.id))) together.add(paper.id);
}
const selected = () => state.papers.filter((paper) => together.has(paper.id));

function saveMark(fields, options) {
  const ids = new Set(together);
  if (!ids.size) {
    showTrouble("Tick at least one student.");
    return draw();
  }
  const seen = () => state.papers.filter(({ id }) => ids.has(id)).map(({ id, revision }) => ["seen", `${id}:${revision}`]);
  save("", () => [...fields, ...seen()], options);
}

function itemRow(item, index) {
  const having = selected().filter((paper) => paper.items.includes(item.id)).length;
  const box = Object.assign(element("input", ""), { type: "checkbox", id: `item-${item.id}` });
  box.checked = having > 0 && having === selected().length;
  box.indeterminate = having > 0 && !box.checked;
  box.onchange = () => saveMark([[box.checked ? "tick" : "untick", item.id]]);
  const label = element("label", ""), row = element("li", "");
  if (ITEM_KEYS[index]) label.append(element("kbd", "", (box.dataset.key = ITEM_KEYS[index])));
  label.append(box, element("b", "", signed(item.points)), element("span", "grow", item.title));
  const edit = Object.assign(element("button", "link", "Edit"), { ariaLabel: `Edit ${item.title}` });
  edit.onclick = () => editItem(row, item);
  row.append(label, element("span", "legend", item.holders ? count(item.holders, "student") : ""), edit);
  return row;
}

function editItem(row, item) {
  const form = byId("new-item").cloneNode(true);
  const { title, points } = form.elements;
  form.removeAttribute("id");
  delete title.dataset.key;
  Object.assign(title, { value: item.title, ariaLabel: "Item" });
  Object.assign(points, { value: item.points, ariaLabel: "Points" });
  form.querySelector("button").textContent = "Change";
  const [remove, cancel] = ["Delete", "Cancel"].map((text) => Object.assign(element("button", "link", text), { type: "button" }));
  form.append(element("span", "legend", `This changes everyone who has it: ${count(item.holders, "student")}.`), remove, cancel);
  const change = (fields) => {
    form.remove();
    save("/items", () => [["id", item.id], ["was_title", item.title], ["was_points", item.points], ...fields]);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    change([["title", title.value], ["points", points.value]]);
  };
  remove.onclick = async () => {
    const question = `Delete “${item.title}”? It is taken off the ${count(item.holders, "student")} who have it.`;
    if (!item.holders || (await confirmed(question, "Delete"))) change([["delete", ""]]);
  };
  cancel.onclick = () => { form.remove(); draw(); };
  row.replaceChildren(form);
  points.select();
}

function drawItems() {
  const focused = document.activeElement.id;
  if (!byId("items").querySelector("form")) byId("items").replaceChildren(...state.items.map(itemRow));
  if (focused) byId(focused)?.focus({ preventScroll: true });
  const waiting = selected().filter((paper) => paper.progress !== "marked");
  const asItIs = state.startsAtZero ? "No item applies: 0 points" : "Nothing to take off: full points";
  byId("accept").replaceChildren(element("kbd", "", "0"), ` ${shown().progress === "outdated" ? "The mark stands for the new attempt" : asItIs}`);
  byId("accept").hidden = !waiting.length;
  byId("start").value = state.startsAtZero ? "zero" : "full";
  byId("new-item").elements.points.placeholder = state.startsAtZero ? "+1" : "−1";
  byId("progress").textContent = `${state.done} of ${state.all} marked`;
}

function memberRow(paper) {
  const box = Object.assign(element("input", ""), { type: "checkbox", checked: together.has(paper.id), ariaLabel: `Include ${paper.label}` });
  box.onchange = () => {
    finishTyping();
    together[box.checked ? "add" : "delete"](paper.id);
    skipped[box.checked ? "delete" : "add"](paper.id);
    draw();
  };
  const name = element(paper === shown() ? "b" : "a", "grow", paper.label);
  const skips = new URLSearchParams([...skipped].map((id) => ["skip", id]));
  name.href = `${addressOf("").replace(shown().id, paper.id)}#${skips}`;
  const mark = paper.progress === "unmarked" ? "unmarked" : `${paper.points}, by ${paper.marker}`;
  const row = element("li", "");
  row.append(box, name, element("span", "legend", paper.busy ? `${paper.busy} has it open` : mark));
  return row;
}

// A field that has not yet been saved keeps what is in it.
function fill(field, value) {
  if (!typing.has(field) && field.value.trim() !== String(value) && !(field.type === "number" && field.valueAsNumber === value)) field.value = value;
}

function drawMark() {
  const paper = together.has(shown().id) ? shown() : selected()[0] ?? shown();
  byId("points").textContent = `${paper.progress === "unmarked" ? "?" : paper.points} / ${Number(desk.dataset.points)}`;
  fill(byId("comment"), paper.comment);
  fill(byId("score"), paper.score ?? "");
  byId("marker").textContent = paper.marker && `Marked by ${paper.marker}.`;
  byId("unmark").hidden = !paper.marker;
  const flags = [
    state.overtaken && "This is not the attempt that counts. The student's page leads to the one that does.",
    shown().progress === "outdated" && "A new attempt came after this was marked. The mark below was given to the earlier one: check it.",
    shown().busy && `${shown().busy} has this open too.`,
    paper.score !== null && state.manual && "A score is set, so the items do not count.",
  ].filter(Boolean);
  Object.assign(byId("flag"), { hidden: !flags.length, textContent: flags.join(" ") });
  byId("members")?.replaceChildren(...state.papers.map(memberRow));
  if (byId("members")) byId("chosen").textContent = selected().length;
}

drawers.push(drawMark);
saveAsTyped(byId("comment"), () => {
  const text = byId("comment").value;
  saveMark([["comment", text]], { draft: text });
});
saveAsTyped(byId("score"), () => saveMark([["score", byId("score").value]]));
byId("unmark").onclick = async () => {
  const many = selected().length;
  if (many < 2 || (await confirmed(`Remove the marks of all ${many}?`, "Remove"))) saveMark([["unmark", ""]]);
};

if (state.manual) {
  drawers.push(drawItems);
  byId("accept").onclick = () => saveMark([]);
  byId("start").onchange = async ({ target }) => {
    const start = target.value, question = `This changes the score of the ${count(state.done, "student")} marked so far.`;
    if (!state.done || (await confirmed(question, "Change it"))) save("/items", () => [["start", start]]);
    else draw();
  };
  byId("new-item").onsubmit = (event) => {
    event.preventDefault();
    const { title, points } = event.target.elements;
    // Where marking starts from full points, a bare number is what the item takes off.
    const takesOff = !state.startsAtZero && /^[\d.,]/.test(points.value.trim());
    const fields = [["title", title.value], ["points", (takesOff ? "-" : "") + points.value.trim()]];
    save("/items", () => fields, { draft: title.value, then: ({ item }) => saveMark([["tick", item]]) });
    event.target.reset();
    document.activeElement.blur();
  };
}

addEventListener("keydown", (event) => {
  const inField = event.target.matches("textarea, select, input:not([type=checkbox])");
  if (event.key === "Escape" && inField) event.target.blur();
  if (inField || event.repeat || event.ctrlKey || event.metaKey || event.altKey || byId("confirm").open) return;
  // On some keyboards the digits need Shift, so a digit goes by where its key is.
  const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key;
  const target = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key);
  if (!target || target.hidden) return;
  event.preventDefault();
  if (target.matches("textarea, input:not([type=checkbox])")) target.focus();
  else target.click();
});
