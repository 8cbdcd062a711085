// Hands the secret in the address's fragment to the server, and keeps it out of the history.
function openLink() {
  if (!location.hash.startsWith("#mtd_")) return;
  const form = document.getElementById("open-link");
  form.elements.link.value = location.hash;
  form.hidden = true;
  history.replaceState(null, "", location.pathname);
  form.submit();
}

openLink();
addEventListener("hashchange", openLink);
