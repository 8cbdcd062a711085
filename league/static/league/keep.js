// Asks the service worker to keep this captain's next matches on the phone: see offline.js.
const plan = JSON.parse(document.getElementById("to-keep").textContent);

async function keep() {
  await navigator.serviceWorker.register(plan.worker);
  const { active } = await navigator.serviceWorker.ready;
  active.postMessage({ ...plan, shown: location.pathname });
}

// Without one, as over plain HTTP, the pages work but need a signal to open.
keep().catch(() => {});
