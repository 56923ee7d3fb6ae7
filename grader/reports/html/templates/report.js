
const byId = (id) => document.getElementById(id);
const tableBody = document.querySelector("tbody");
const dialog = document.querySelector("dialog");
const rows = [...tableBody.rows];
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const searchable = rows.map((row) => fold(`${row.textContent} ${row.dataset.words}`));
let chosen = null; // The places of the students behind a chosen bar, check or mistake.
let openRow = null;

function filterRows() {
  const terms = fold(byId("search").value).split(/\s+/);
  rows.forEach((row, place) => {
    const matches = terms.every((term) => searchable[place].includes(term));
    row.hidden = !matches || (chosen !== null && !chosen.has(String(place)));
  });
  byId("count").textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length} shown`;
  byId("clear").hidden = chosen === null;
}

function choose({ show, label }) {
  chosen = new Set(show.split(" "));
  byId("search").value = "";
  byId("clear").textContent = `${label} ✕`;
  filterRows();
  byId("clear").focus({ preventScroll: true });
  byId("students").scrollIntoView();
}

function sortBy(header) {
  const sign = header.ariaSort === "ascending" ? -1 : 1;
  for (const each of header.parentElement.cells) each.ariaSort = null;
  header.ariaSort = sign > 0 ? "ascending" : "descending";
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const sorted = rows
    .map((row) => row.cells[header.cellIndex])
    .sort((a, b) => sign * (
      "sort" in a.dataset ? a.dataset.sort - b.dataset.sort : compare(a.textContent, b.textContent)
    ));
  tableBody.textContent = "";
  for (const cell of sorted) tableBody.append(cell.parentElement);
}

const shownRows = () => [...tableBody.rows].filter((row) => !row.hidden || row === openRow);

function followAddress() {
  const place = location.hash.match(/^#student-(\d+)$/)?.[1];
  openRow = rows[place];
  if (!openRow) return dialog.close();
  const shown = shownRows();
  byId("who").textContent = openRow.cells[0].textContent;
  byId("position").textContent = `${shown.indexOf(openRow) + 1} of ${shown.length}`;
  // This markup was escaped when the report was written.
  byId("work").innerHTML = byId(`work-${Number(place)}`).textContent;
  enhanceResult(byId("work"));
  if (!dialog.open) dialog.showModal();
  byId("work").scrollTop = 0;
}

function step(distance) {
  const shown = shownRows();
  const row = shown[shown.indexOf(openRow) + distance];
  if (!row) return;
  history.replaceState(null, "", row.querySelector("a").hash);
  followAddress();
}

function closeStudent() {
  history.replaceState(null, "", "#");
  followAddress();
}

byId("theme").onclick = () => {
  const style = document.documentElement.style;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || system) === "dark" ? "light" : "dark";
};
byId("search").oninput = filterRows;
byId("clear").onclick = () => {
  chosen = null;
  filterRows();
  byId("search").focus();
};
byId("previous").onclick = () => step(-1);
byId("next").onclick = () => step(1);
byId("close").onclick = dialog.oncancel = closeStudent;
for (const button of document.querySelectorAll("[data-show]")) {
  button.onclick = () => choose(button.dataset);
}
for (const button of document.querySelectorAll("th button")) {
  button.onclick = () => sortBy(button.parentElement);
}
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (dialog.open) {
    const distance = { j: 1, k: -1 }[event.key];
    if (distance) step(distance);
  } else if (event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    byId("search").focus();
  }
});
addEventListener("hashchange", followAddress);
filterRows();
followAddress();
