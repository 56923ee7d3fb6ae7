
// All that the reader has chosen is in the address, so a reload, a link and Back all keep it:
// `search`, `sort`, `show` (whom the table is narrowed to), and `student`, `among` and `check`.
const address = () => new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");

const byId = (id) => document.getElementById(id);
const tableBody = document.querySelector("tbody");
const headers = [...document.querySelectorAll("th")];
const dialog = document.querySelector("dialog");
const pageTitle = document.title;
const rows = [...tableBody.rows];
const rowOf = new Map(rows.map((row) => [row.dataset.student, row]));
const lists = new Map([...document.querySelectorAll("[data-show]")].map((it) => [it.dataset.key, it]));
const membersOf = (list) => list.dataset.show.split(" ").filter(Boolean).map((place) => rows[place]);
const flagged = new Set(lists.has("flagged") ? membersOf(lists.get("flagged")) : []);

// Accents and punctuation are dropped, so that "obrien" and "O’Brien" both find O'Brien.
const STROKED = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae" };
const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/,/g, " ")
  .replace(/[^\p{L}\p{N}\s]/gu, "").replace(/[øłđıßæ]/g, (letter) => STROKED[letter]);
const searchable = rows.map((row) => fold(
  [...[...row.cells].map((cell) => cell.textContent), row.dataset.words].join(" "),
));
let sortedBy = null;
let openRow = null;
let openAmong = null;

function go(changes, { remember = false } = {}) {
  const state = address();
  for (const [name, value] of Object.entries(changes)) {
    if (value) state.set(name, value);
    else state.delete(name);
  }
  history[remember ? "pushState" : "replaceState"](null, "", `#${state}`);
  followAddress();
}

function followAddress() {
  const state = address();
  sortRows(state.get("sort"));
  filterRows(state.get("search") ?? "", lists.get(state.get("show")));
  const student = state.get("student");
  byId("gone").hidden = !student || rowOf.has(student);
  byId("gone").textContent = `${student} is not in this report.`;
  if (rowOf.has(student)) openStudent(rowOf.get(student), state);
  else if (openRow) leaveStudent();
}

function filterRows(search, list) {
  const terms = fold(search).split(/\s+/);
  const chosen = new Set(list ? membersOf(list) : rows);
  rows.forEach((row, place) => {
    row.hidden = !chosen.has(row) || !terms.every((term) => searchable[place].includes(term));
  });
  if (byId("search").value !== search) byId("search").value = search;
  byId("count").textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
  byId("clear").hidden = !list;
  byId("clear").textContent = `${list?.dataset.label} ✕`;
}

// `sort` is a column's number, from 1, and is negative for a descending order.
function sortRows(sort) {
  if (sort === sortedBy) return;
  sortedBy = sort;
  const header = headers[Math.abs(sort) - 1];
  for (const each of headers) each.ariaSort = null;
  let sorted = rows;
  if (header) {
    header.ariaSort = sort > 0 ? "ascending" : "descending";
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const order = (a, b) => (
      "sort" in a.dataset ? a.dataset.sort - b.dataset.sort : compare(a.textContent, b.textContent)
    );
    const cells = rows.map((row) => row.cells[header.cellIndex]);
    sorted = cells.sort((a, b) => Math.sign(sort) * order(a, b)).map((cell) => cell.parentElement);
  }
  tableBody.textContent = "";
  for (const row of sorted) tableBody.append(row);
}

function neighbours() {
  const members = lists.has(openAmong) ? membersOf(lists.get(openAmong)) : [];
  if (members.includes(openRow)) return members;
  return [...tableBody.rows].filter((row) => !row.hidden || row === openRow);
}

function nextFlagged() {
  const order = [...tableBody.rows];
  const at = order.indexOf(openRow);
  return [...order.slice(at + 1), ...order.slice(0, at)].find((row) => flagged.has(row));
}

function openStudent(row, state) {
  [openRow, openAmong] = [row, state.get("among")];
  const [around, list] = [neighbours(), lists.get(openAmong)];
  const at = around.indexOf(row);
  byId("who").textContent = row.cells[0].textContent;
  document.title = `${row.querySelector("a").textContent} – ${document.querySelector("h1").textContent}`;
  byId("position").textContent = `${at + 1} of ${around.length}${openAmong === "flagged" ? " flagged" : ""}`;
  byId("previous").ariaDisabled = String(at === 0);
  byId("next").ariaDisabled = String(at === around.length - 1);
  byId("flagged").hidden = openAmong === "flagged" || !nextFlagged();
  // This markup was escaped when the report was written.
  byId("work").innerHTML = byId(`work-${rows.indexOf(row)}`).textContent;
  enhanceResult(byId("work"));
  if (!dialog.open) dialog.showModal();
  byId("work").scrollTop = 0;
  pointAt([state.get("check"), ...(list?.dataset.checks?.split(" ") ?? [])]);
}

// Brings the first of these checks that the open student lost into view, with its line of code.
function pointAt(checks) {
  const cards = [...byId("work").querySelectorAll(".problem")];
  const card = checks
    .map((check) => cards.find((each) => each.dataset.checks.split(" ").includes(check)))
    .find(Boolean);
  if (!card) return;
  card.classList.add("chosen");
  card.querySelector("button[data-line]")?.click();
  card.scrollIntoView({ block: "nearest" });
}

// Goes back to the student's place in the list that was being followed.
function leaveStudent() {
  const list = lists.get(openAmong)?.closest("details, section");
  const link = [...(list?.querySelectorAll("a[href^='#student=']") ?? [])].find(
    (each) => new URLSearchParams(each.hash.slice(1)).get("student") === openRow.dataset.student,
  ) ?? openRow.querySelector("a");
  openRow = null;
  dialog.close();
  byId("work").textContent = "";
  document.title = pageTitle;
  link.focus({ preventScroll: true });
  link.scrollIntoView({ block: "nearest" });
}

const visit = (row, more) => row && go({ student: row.dataset.student, check: null, ...more });
const step = (distance) => visit(neighbours()[neighbours().indexOf(openRow) + distance]);
const NOBODY = { student: null, among: null, check: null };

byId("theme").onclick = () => {
  const style = document.documentElement.style;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || system) === "dark" ? "light" : "dark";
};
byId("search").oninput = () => go({ search: byId("search").value });
byId("clear").onclick = () => {
  go({ show: null });
  byId("search").focus();
};
byId("previous").onclick = () => step(-1);
byId("next").onclick = () => step(1);
byId("flagged").onclick = () => visit(nextFlagged(), { among: "flagged" });
byId("close").onclick = () => go(NOBODY);
dialog.oncancel = (event) => {
  event.preventDefault();
  go(NOBODY);
};
for (const [key, button] of lists) {
  button.onclick = () => {
    go({ show: key, search: null });
    byId("clear").focus({ preventScroll: true });
    byId("students").scrollIntoView();
  };
}
headers.forEach((header, index) => {
  header.firstChild.onclick = () => go({ sort: sortedBy === String(index + 1) ? -index - 1 : index + 1 });
});
for (const excerpt of document.querySelectorAll(".excerpt")) {
  excerpt.closest("details").addEventListener("toggle", () => {
    highlight(excerpt);
    excerpt.querySelectorAll(".line")[excerpt.dataset.flagged]?.classList.add("flagged");
  }, { once: true });
}
// Left to the browser, a link within the page would replace the search and the order.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const target = link.hash.slice(1);
  if (byId(target)) byId(target).scrollIntoView();
  else go({ ...NOBODY, ...Object.fromEntries(new URLSearchParams(target)) }, { remember: true });
});
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (dialog.open) {
    byId({ j: "next", k: "previous", f: "flagged" }[event.key])?.click();
  } else if (event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    byId("search").focus();
  }
});
addEventListener("hashchange", followAddress);
followAddress();
