
// Files gather here by their paths, so that a second drop adds to the first.
const chosen = new Map();
const upload = byId("upload");
const HEADER = /\.(h|hh|hpp|hxx)$/i;
const PROGRAM = /\.(c|cc|cp|cpp|cxx|c\+\+|py|java|ipynb|zip|7z|tar|tgz|gz|xz|bz2)(\.txt)?$/i;
// The grader passes over these too, and they would soon fill an upload.
const TOOL_FOLDER = /^(\..*|__pycache__|__macosx|node_modules|venv|site-packages|cmake-build-.*|.*\.xcodeproj)$/i;
const BUILD_PRODUCT = /^\.ds_store$|^a\.out$|\.(o|obj|exe|pdb|ilk|idb|pch|ipch|class|pyc)$/i;
const MOST_FILES = 2000;

function showChosen() {
  byId("chosen").replaceChildren(...[...chosen.keys()].sort().map((path) => {
    const row = element("li", ""), remove = element("button", "link", "Remove");
    Object.assign(remove, { type: "button", ariaLabel: `Remove ${path}` });
    remove.onclick = () => { chosen.delete(path); showChosen(); };
    row.append(element("span", "grow", path), remove);
    return row;
  }));
  const paths = [...chosen.keys()];
  const bare = paths.some((path) => HEADER.test(path)) && !paths.some((path) => PROGRAM.test(path));
  const caution = "So far there is only a header. Add the rest of the program: each attempt needs all its files.";
  Object.assign(byId("caution"), { hidden: !bare, textContent: bare ? caution : "" });
  upload.file.required = !chosen.size;
  upload.querySelector(".refusal")?.remove();
}

const outcome = (call) => new Promise(call);

async function gather(entry, folder = "") {
  if (entry.isFile) {
    if (folder && BUILD_PRODUCT.test(entry.name)) return;
    chosen.set(folder + entry.name, await outcome((done, fail) => entry.file(done, fail)));
  } else if (!folder || !TOOL_FOLDER.test(entry.name)) {
    const reader = entry.createReader();
    // A reader gives a folder's entries in batches.
    for (let batch; (batch = await outcome((done, fail) => reader.readEntries(done, fail))).length; ) {
      for (const inner of batch) if (chosen.size <= MOST_FILES) await gather(inner, `${folder}${entry.name}/`);
    }
  }
}

async function takeDrop(transfer) {
  // The items are gone once this event has ended, so all are taken before any is read.
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const dropped = items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  try {
    for (const [entry, file] of dropped) {
      if (entry?.isDirectory) await gather(entry);
      else chosen.set(file.name, file);
    }
    showChosen();
    if (!chosen.size) refuse(upload, "There are no files in that.");
  } catch {
    showChosen();
    refuse(upload, "That folder could not be read. Drop its files, or a zip of it.");
  }
}

function objection() {
  const limit = Number(upload.file.dataset.megabytes);
  const size = [...chosen.values()].reduce((sum, file) => sum + file.size, 0);
  if (chosen.size > MOST_FILES) return `There are over ${MOST_FILES} files. Send only your source files.`;
  return size > limit * 2 ** 20 && `These come to over ${limit} MB. Send only your source files.`;
}

async function handIn(event) {
  event.preventDefault();
  if (upload.ariaBusy) return;
  if (objection()) return refuse(upload, objection());
  upload.ariaBusy = "true";
  const body = new FormData();
  body.append("csrf", upload.csrf.value);
  for (const [path, file] of chosen) {
    // A browser refuses to read a file that was saved again after it was chosen.
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) {
      upload.ariaBusy = null;
      return refuse(upload, `${path} has changed or moved since you chose it. Choose it again. Nothing was sent.`);
    }
    body.append("file", new Blob([bytes]), file.name);
    body.append("path", path);
  }
  send(upload, body);
}

if (upload) {
  upload.addEventListener("submit", handIn);
  upload.file.addEventListener("change", () => {
    for (const file of upload.file.files) chosen.set(file.name, file);
    upload.file.value = "";
    showChosen();
  });
  // The whole page takes a drop, as a near miss would otherwise open the file instead.
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") takeDrop(event.dataTransfer);
    });
  }
}

// The due date may pass while the page is open. The server's clock decides.
const overdue = byId("overdue");
if (overdue?.hidden) {
  const due = Date.now() + overdue.dataset.seconds * 1000;
  setInterval(() => (overdue.hidden = Date.now() < due), 1000);
}
