
const byId = (id) => document.getElementById(id);
const pause = (seconds) => new Promise((resume) => setTimeout(resume, seconds * 1000));
const parsed = async (answer) => new DOMParser().parseFromString(await answer.text(), "text/html");
const NO_ANSWER = "The server did not answer. Nothing on this page is lost: try again in a moment.";
document.body.classList.add("has-script");

// Signing in.

const login = byId("login");
function signInFromLink() {
  if (!login || !location.hash || location.pathname !== "/login") return;
  login.token.value = location.hash.slice(1);
  history.replaceState(null, "", "/login");
  login.submit();
}
addEventListener("hashchange", signInFromLink);
signInFromLink();

// Forms.

function confirmed(question, verb) {
  const dialog = byId("confirm");
  dialog.querySelector(".message").textContent = question;
  dialog.querySelector(".primary").textContent = verb;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue === "yes")));
}

function post(address, body) {
  return fetch(address, { method: "POST", body, headers: { Accept: "application/json" } });
}

async function reasonFor(refusal) {
  const said = await refusal.json().catch(() => ({}));
  return said.detail ?? (refusal.status === 413 ? "That is too large for the server." : NO_ANSWER);
}

function refuse(form, reason) {
  form.querySelector(".refusal")?.remove();
  const notice = element("p", "notice refusal", reason);
  notice.role = "alert";
  form.append(notice);
  notice.scrollIntoView({ block: "nearest" });
}

// A page that saves in the background has this wait for that.
let allSaved = async () => true;

async function send(form, body = new FormData(form)) {
  if (!(await allSaved())) return (form.ariaBusy = null);
  const answer = await post(form.action, body).catch(() => null);
  if (answer?.ok) {
    // Going to the address that is already open would only scroll, if that has a #.
    if (answer.url === location.href.split("#")[0]) location.reload();
    else location.assign(answer.url);
    return;
  }
  refuse(form, answer ? await reasonFor(answer) : NO_ANSWER);
  form.ariaBusy = null;
}

addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method !== "post" || event.defaultPrevented) return;
  const { confirm, send: sends } = form.dataset;
  if (form.ariaBusy || confirm || sends !== undefined) event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  if (confirm && !(await confirmed(confirm, event.submitter.textContent))) form.ariaBusy = null;
  else if (sends !== undefined) send(form);
  else if (confirm) form.submit();
});
addEventListener("pageshow", () => {
  for (const form of document.forms) form.ariaBusy = null;
});
document.querySelector("[data-submits]")?.addEventListener("change", (event) => event.target.form.requestSubmit());

const ownAddress = document.querySelector("[data-address]")?.dataset.address;
if (ownAddress) history.replaceState(null, "", ownAddress);

const zone = byId("timezone");
if (zone) {
  zone.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
  for (const name of Intl.supportedValuesOf("timeZone")) zone.list.append(new Option(name));
}

byId("back")?.addEventListener("click", (event) => {
  if (!document.referrer) return;
  event.preventDefault();
  history.back();
});

// Searching a list as one types.

const search = document.querySelector("form.search");
search?.addEventListener("input", async () => {
  const asked = () => `?${new URLSearchParams(new FormData(search))}`;
  const address = asked();
  await pause(0.15);
  if (address !== asked()) return;
  const list = await fetch(address).then(parsed).then((page) => page.getElementById("list"), () => null);
  if (!list || address !== asked()) return;
  byId("list").replaceWith(list);
  history.replaceState(null, "", address);
});

// Waiting, which outlasts a restart of the server.

async function awaitPage(address, seconds, show) {
  for (;;) {
    await pause(seconds);
    const answer = await fetch(address).catch(() => null);
    const page = answer && answer.status < 500 ? await parsed(answer).catch(() => null) : null;
    const waiting = page?.querySelector("[data-poll]");
    if (page && !waiting) return page;
    waiting?.querySelector("noscript").remove();
    show(waiting);
    seconds = Number(waiting?.dataset.poll ?? 2);
  }
}

const waiting = document.querySelector("[data-poll]");
if (waiting) {
  const away = element("p", "notice", "The server is not answering. This page will keep trying.");
  awaitPage(location.href, Number(waiting.dataset.poll), (news) => {
    if (news) waiting.replaceChildren(...news.children);
    else waiting.append(away);
  }).then(() => location.reload());
}

for (const link of document.querySelectorAll("a.whole-run")) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    const place = element("p", "muted", "Running…");
    link.parentElement.replaceWith(place);
    const page = await awaitPage(link.href, 0, () => {});
    const run = page.getElementById("run") ?? page.querySelector("[role=alert]");
    place.replaceWith(run);
    enhanceResult(run);
  });
}
