
// Comments on lines of code.

// By id: each one's box, and the text that the server was last known to hold.
const remarks = new Map();

function addRemark(line, { id, file, line: number }) {
  const box = element("div", "finding remark"), field = element("textarea", "");
  const footer = element("div", "legend"), author = element("span", "");
  const remove = element("button", "link", "Delete");
  const remark = { box, field, author, saved: "" };
  field.ariaLabel = `Comment on line ${number}`;
  const store = () => {
    const text = field.value.trim();
    const fields = () => Object.entries({ id, file, line: number, text, was: remark.saved });
    save("/comments", fields, { draft: text, then: () => (remark.saved = text) });
  };
  saveAsTyped(field, store);
  field.addEventListener("blur", () => unsaved() || setTimeout(drawRemarks));
  remove.onclick = () => {
    field.value = "";
    store();
  };
  footer.append(author, remove);
  box.append(field, footer);
  line.after(box);
  remarks.set(id, remark);
  return remark;
}

function drawRemarks() {
  if (changes.length) return;
  const listings = [...document.querySelectorAll(".listing")];
  for (const comment of state.comments) {
    const lines = listings.find((each) => each.dataset.file === comment.file)?.querySelectorAll(".line");
    if (!lines) continue;
    const remark = remarks.get(comment.id) ?? addRemark(lines[Math.min(comment.line, lines.length) - 1], comment);
    if (typing.has(remark.field)) continue;
    fill(remark.field, (remark.saved = comment.text));
    remark.author.textContent = comment.marker + (comment.check === desk.dataset.check ? "" : `, for ${comment.check}`);
  }
  for (const [id, remark] of remarks) {
    if (state.comments.some((comment) => comment.id === id)) continue;
    remark.saved = "";
    if (document.activeElement === remark.field) continue;
    remark.box.remove();
    remarks.delete(id);
  }
}

for (const listing of document.querySelectorAll(".listing")) {
  listing.addEventListener("click", ({ target }) => {
    const line = target.closest(".line");
    if (!line || !getSelection().isCollapsed) return;
    const number = [...listing.querySelectorAll(".line")].indexOf(line) + 1;
    const id = crypto.getRandomValues(new BigUint64Array(2)).join("-");
    addRemark(line, { id, file: listing.dataset.file, line: number }).field.focus();
  });
}

drawers.push(drawRemarks);
draw();
