// The address holds the search and the open pair, so a reload or a second tab shows the same.
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const entries = new Map(data.entries);
const panes = [...document.querySelectorAll(".sides .code")];
const plain = (text) => text.normalize("NFKD").replace(/\p{M}|['’]/gu, "").toLowerCase();
const pairs = [...document.querySelectorAll("tbody tr")].map((row, at) => ({
  row,
  link: row.querySelector("a"),
  a: decodeURIComponent(row.dataset.a),
  b: decodeURIComponent(row.dataset.b),
  blocks: data.blocks[at],
}));
let open;

function address(pair) {
  const q = byId("search").value;
  return `#${new URLSearchParams({ ...(pair && { a: pair.a, b: pair.b }), ...(q && { q }) })}`;
}

function filter() {
  const words = plain(byId("search").value).split(/[\s,]+/);
  for (const pair of pairs) {
    const names = plain(pair.link.textContent);
    pair.row.hidden = !words.every((word) => names.includes(word));
    pair.link.href = address(pair);
  }
  const shown = pairs.filter((pair) => !pair.row.hidden).length;
  byId("count").textContent = `${shown < pairs.length ? `${shown} of ` : ""}the ${pairs.length} most worth a look`;
}

function add(parent, tag, text) {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  return element;
}

// A line with only brackets, or with nothing, takes the colour of the block above it.
function numberLines(code, blocks) {
  const blockOf = new Map(blocks.flatMap((lines, at) => lines.map((line) => [line, at + 1])));
  code.forEach((text, at) => {
    if (!blockOf.has(at) && blockOf.has(at - 1) && /^[\s{}();]*$/.test(text)) {
      blockOf.set(at, blockOf.get(at - 1));
    }
  });
  return blockOf;
}

function showCode(pane, entry, blocks) {
  const blockOf = numberLines(entry.files.flatMap(([, text]) => text.split("\n")), blocks);
  const given = new Set(entry.given);
  pane.previousElementSibling.textContent = entry.title;
  pane.replaceChildren();
  pane.scrollTop = 0;
  let at = 0;
  for (const [path, text] of entry.files) {
    add(pane, "h3", path);
    text.split("\n").forEach((code, index) => {
      const line = add(pane, "div", code);
      line.className = given.has(at) ? "line given" : "line";
      line.dataset.line = index + 1;
      if (blockOf.has(at)) {
        line.dataset.block = blockOf.get(at);
        // The golden angle keeps neighbouring blocks far apart in colour.
        line.style.setProperty("--hue", (blockOf.get(at) * 137.5 + 60) % 360);
      }
      at += 1;
    });
  }
}

function showPair(pair) {
  const [score, , overlap, notes] = pair.row.cells;
  const marks = [...notes.querySelectorAll(".badge")].map((badge) => ` · ${badge.textContent}`);
  byId("facts").textContent =
    `Score ${score.textContent} · ${overlap.textContent} of their code is in matching blocks${marks.join("")}`;
  byId("evidence").replaceChildren(notes.querySelector("template").content.cloneNode(true));
  [pair.a, pair.b].forEach((student, side) =>
    showCode(panes[side], entries.get(student), pair.blocks.map((block) => block[side])));
  const visible = pairs.filter((other) => other === pair || !other.row.hidden);
  for (const [id, step] of [["previous", -1], ["next", 1]]) {
    const other = visible[visible.indexOf(pair) + step];
    if (other) byId(id).href = address(other);
    else byId(id).removeAttribute("href");
  }
  byId("close").href = address();
  const heading = byId("pair").querySelector("h1");
  heading.textContent = pair.link.textContent;
  heading.focus();
}

function follow() {
  const asked = new URLSearchParams(location.hash.slice(1));
  byId("search").value = asked.get("q") ?? "";
  filter();
  const closed = open;
  open = pairs.find((pair) => pair.a === asked.get("a") && pair.b === asked.get("b"));
  byId("overview").hidden = Boolean(open);
  byId("pair").hidden = !open;
  if (open) showPair(open);
  else closed?.link.focus();
}

function search() {
  history.replaceState(null, "", address());
  filter();
}

panes.forEach((pane, side) => pane.addEventListener("click", ({ target }) => {
  const block = target.dataset.block;
  if (!block) return;
  for (const line of document.querySelectorAll(".line")) {
    line.classList.toggle("chosen", line.dataset.block === block);
  }
  const [own, partner] = [pane, panes[1 - side]].map((each) => each.querySelector(".chosen"));
  const depth = (line) => line.getBoundingClientRect().top - line.parentNode.getBoundingClientRect().top;
  if (partner) partner.parentNode.scrollTop += depth(partner) - Math.max(depth(own), 0);
}));
for (const button of document.querySelectorAll("[data-find]")) {
  button.addEventListener("click", () => {
    byId("search").value = button.dataset.find;
    search();
    byId("search").scrollIntoView({ block: "nearest" });
  });
}
byId("search").addEventListener("input", search);
addEventListener("hashchange", follow);
addEventListener("keydown", ({ key }) => key === "Escape" && open && byId("close").click());
follow();
