"use strict";
// A result reads well without this script, which adds colour, line numbers and links.

const words = (list) => new RegExp(`\\b(?:${list.trim().split(/\s+/).join("|")})\\b`);
const NUMBER = /\b\d[\w.]*(?:'\d+)*/;
const QUOTED = /"(?:\\[^]|[^"\\\n])*"?|'(?:\\[^]|[^'\\\n])*'?/;
const C_FAMILY = {
  comment: /\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))/,
  string: new RegExp(`\\bR"\\([^]*?(?:\\)"|$(?![^]))|${QUOTED.source}`),
  directive: /^ *# *\w+(?: *<.*?>)?/,
  number: NUMBER,
  keyword: words(`auto bool break case catch char class const constexpr continue default delete do
    double else enum explicit extern false float for friend goto if inline int long namespace new
    nullptr operator override private protected public return short signed sizeof static
    static_cast struct switch template this throw true try typedef typename union unsigned using
    virtual void volatile while`),
};
const JAVA = {
  comment: C_FAMILY.comment,
  string: new RegExp(`"""[^]*?(?:"""|$(?![^]))|${QUOTED.source}`),
  directive: /@\w+/,
  number: NUMBER,
  keyword: words(`abstract assert boolean break byte case catch char class continue default do double
    else enum extends false final finally float for if implements import instanceof int interface
    long new null package private protected public record return short static super switch
    synchronized this throw throws true try var void while`),
};
const PYTHON = {
  comment: /#.*/,
  string: new RegExp(`"""[^]*?(?:"""|$(?![^]))|'''[^]*?(?:'''|$(?![^]))|${QUOTED.source}`),
  directive: /^ *@[\w.]+/,
  number: NUMBER,
  keyword: words(`False None True and as assert async await break class continue def del elif else
    except finally for from global if import in is lambda nonlocal not or pass raise return try
    while with yield`),
};

function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function* tokens(source, grammar) {
  const rules = Object.entries(grammar).map(([kind, rule]) => `(?<${kind}>${rule.source})`);
  let done = 0;
  for (const match of source.matchAll(new RegExp(rules.join("|"), "gm"))) {
    yield ["", source.slice(done, match.index)];
    yield [Object.keys(grammar).find((kind) => match.groups[kind]), match[0]];
    done = match.index + match[0].length;
  }
  yield ["", source.slice(done)];
}

function highlight(listing) {
  const pre = listing.querySelector("pre");
  const extension = listing.dataset.file.toLowerCase().match(/\.(py|ipynb|java)(\.txt)?$/)?.[1];
  const grammar = { py: PYTHON, ipynb: PYTHON, java: JAVA }[extension] ?? C_FAMILY;
  const lines = [element("div", "line")];
  for (const [kind, text] of tokens(pre.textContent.replace(/\n$/, ""), grammar)) {
    text.split("\n").forEach((piece, index) => {
      if (index) lines.push(element("div", "line"));
      if (piece) lines.at(-1).append(kind ? element("span", kind, piece) : piece);
    });
  }
  pre.textContent = "";
  for (const line of lines) pre.append(line);
  for (const finding of [...listing.querySelectorAll(".finding")].reverse()) {
    const line = lines[finding.dataset.line - 1];
    line?.classList.add("flagged");
    line?.after(finding);
  }
}

function underlineDifference(expected, actual) {
  const [a, b] = [expected, actual].map((code) => code.textContent.match(/\w+|[^]/gu) ?? []);
  const shorter = Math.min(a.length, b.length);
  let head = 0, tail = 0;
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  if (!head && !tail) return;
  for (const [code, parts] of [[expected, a], [actual, b]]) {
    const end = parts.length - tail;
    const changed = element("mark", "", parts.slice(head, end).join(""));
    code.replaceChildren(parts.slice(0, head).join(""), changed, parts.slice(end).join(""));
  }
}

function goToLine(root, { file, line }) {
  const listing = [...root.querySelectorAll(".listing")].find((each) => each.dataset.file === file);
  const target = listing?.querySelectorAll(".line")[line - 1];
  if (!target) return;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: "center" });
}

function enhanceResult(root) {
  root.querySelectorAll(".listing").forEach(highlight);
  for (const row of root.querySelectorAll(".diff .expected:not(.expected + *) + .actual")) {
    underlineDifference(row.previousElementSibling.lastChild, row.lastChild);
  }
  for (const place of root.querySelectorAll("button[data-line]")) {
    place.onclick = () => goToLine(root, place.dataset);
  }
}

enhanceResult(document);
