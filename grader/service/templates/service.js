
const login = document.getElementById("login");
function signInFromLink() {
  if (!login || !location.hash) return;
  login.token.value = location.hash.slice(1);
  history.replaceState(null, "", "/login");
  login.submit();
}
addEventListener("hashchange", signInFromLink);
signInFromLink();

// The whole page takes a drop, as a near miss would otherwise open the file instead.
const picker = document.querySelector(".drop input");
if (picker) {
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") picker.files = event.dataTransfer.files;
    });
  }
}

const zone = document.getElementById("timezone");
if (zone) {
  zone.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone;
  for (const name of Intl.supportedValuesOf("timeZone")) zone.list.append(new Option(name));
}

document.getElementById("back")?.addEventListener("click", (event) => {
  if (!document.referrer) return;
  event.preventDefault();
  history.back();
});
