
// A page that is one step of a sign-in says which, and gives the step its facts.
const step = document.getElementById("step")?.dataset;

function askPlatform(subject, message) {
  return new Promise((resolve) => {
    const id = `${subject}.${step.key}`;
    addEventListener("message", ({ origin, data }) => {
      const ours = origin === step.origin && data?.message_id === id;
      if (ours && data.subject === `${subject}.response`) resolve(data.error ? null : data);
    });
    // Canvas's mobile apps never answer.
    setTimeout(resolve, 3000, null);
    try {
      const frame = step.storage === "_parent" ? parent : parent.frames[step.storage];
      frame.postMessage({ subject, message_id: id, key: step.key, ...message }, step.origin);
    } catch {
      resolve(null);
    }
  });
}

// A frame that is denied cookies is often denied these too, and then to touch them throws.
function orNull(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

const steps = {
  // The launch must find proof that this browser began it: in a cookie, or else in some storage.
  async login() {
    const kept =
      orNull(() => document.cookie.includes(`${step.key}=`)) ||
      orNull(() => (sessionStorage[step.key] = step.proof)) ||
      (step.storage && (await askPlatform("lti.put_data", { value: step.proof })));
    if (kept) return location.replace(step.next);
    document.getElementById("waiting").hidden = true;
    document.getElementById("blocked").hidden = false;
  },
  async prove() {
    const form = document.getElementById("step");
    form.proof.value =
      orNull(() => sessionStorage[step.key]) ||
      (step.storage && (await askPlatform("lti.get_data", {}))?.value) ||
      "none";
    form.submit();
  },
  send() {
    document.getElementById("step").submit();
  },
  close() {
    (opener || parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
  },
};
if (step) steps[step.name]();
