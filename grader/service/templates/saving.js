
// Changes go to the server one at a time and in order, and are sent again until it answers.

const desk = byId("desk");
let state = JSON.parse(desk.dataset.state);
const drawers = [];
const changes = [];
// The attempts that a mark is given to.
const together = new Set();
// What is being typed, and will be saved at the next pause: a timer and an action, by field.
const typing = new Map();
let saving = Promise.resolve(true);
let turn = 0;

const addressOf = (tail) => location.pathname + tail + location.search;
const unsaved = () => changes.length > 0 || typing.size > 0;
const draw = () => drawers.forEach((drawer) => drawer());

// Whoever in a group has been marked by someone else meanwhile drops out of it.
function adopt(news, afterOwnMark = false) {
  const seen = new Map(state.papers.map(({ id, revision }) => [id, revision]));
  for (const { id, revision } of afterOwnMark ? [] : news.papers.slice(1)) {
    if (seen.get(id) !== revision) together.delete(id);
  }
  state = news;
}

function showStatus(text, bad = false) {
  Object.assign(byId("status"), { textContent: text, className: bad ? "unsaved" : "" });
}

function showTrouble(text) {
  Object.assign(byId("trouble"), { textContent: text, hidden: !text });
  if (text) byId("trouble").scrollIntoView({ block: "nearest" });
}

// `fields` is called when the change's turn comes, so that it names the newest revision.
function save(tail, fields, { then, draft } = {}) {
  turn++;
  changes.push({ tail, fields, then, draft });
  if (changes.length === 1) saving = sendChanges();
}

async function sendChanges() {
  showStatus("Saving…");
  showTrouble("");
  while (changes.length) {
    const { tail, fields, then } = changes[0];
    const body = new URLSearchParams([["csrf", desk.dataset.csrf], ...fields()]);
    const answer = await post(addressOf(tail), body).catch(() => null);
    const news = answer?.ok && (await answer.json().catch(() => null));
    if (news) {
      adopt(news, tail === "");
      then?.(news);
      changes.shift();
    } else if (answer && answer.status >= 400 && answer.status < 500) {
      return giveUp(await reasonFor(answer));
    } else {
      showStatus("Not saved yet: trying again…", true);
      await pause(2);
    }
  }
  showStatus("✓ Saved");
  draw();
  return true;
}

// What waited behind a refused change was made on the same wrong picture, so it goes too.
async function giveUp(reason) {
  adopt((await latestState()) ?? state);
  finishTyping();
  const draft = changes.splice(0).findLast((change) => change.draft)?.draft;
  showStatus("Not saved", true);
  showTrouble(draft ? `${reason}\nYou had written: ${draft}` : reason);
  draw();
  return false;
}

async function latestState() {
  const answer = await fetch(addressOf("/state")).catch(() => null);
  return answer?.ok ? answer.json().catch(() => null) : null;
}

function saveAsTyped(field, action) {
  field.addEventListener("input", () => {
    turn++;
    clearTimeout(typing.get(field)?.timer);
    typing.set(field, { action, timer: setTimeout(finishTyping, 600) });
    showStatus("Saving…");
  });
  field.addEventListener("blur", finishTyping);
}

function finishTyping() {
  for (const [field, { action, timer }] of typing) {
    clearTimeout(timer);
    typing.delete(field);
    action();
  }
}

allSaved = async () => {
  finishTyping();
  return !changes.length || saving;
};

addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !unsaved() || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (await allSaved()) location.assign(link.href);
});
addEventListener("beforeunload", (event) => {
  finishTyping();
  if (unsaved()) event.preventDefault();
});

setInterval(async () => {
  const asked = turn, news = await latestState();
  if (!news || asked !== turn || unsaved()) return;
  adopt(news);
  draw();
}, 15000);
