// Steps through the game in place. Without this script, the same links ask the server again.
"use strict";

const byId = (id) => document.getElementById(id);
const list = document.querySelector(".moves");
const moves = [...list.querySelectorAll("a")];
let shown = moves.length;

function show(wanted) {
  shown = Math.max(0, Math.min(moves.length, wanted));
  for (const part of document.querySelectorAll("[data-from]")) {
    part.classList.toggle("gone", shown < Number(part.dataset.from) || shown > Number(part.dataset.to));
  }
  moves.forEach((link, index) => link.setAttribute("aria-current", index + 1 === shown ? "step" : "false"));
  byId("shown").textContent = shown;
  byId("back").search = `?move=${Math.max(0, shown - 1)}`;
  byId("forward").search = `?move=${Math.min(moves.length, shown + 1)}`;
  const current = moves[shown - 1];
  if (current && (current.offsetTop < list.scrollTop || current.offsetTop + current.offsetHeight > list.scrollTop + list.clientHeight)) {
    list.scrollTop = current.offsetTop - current.offsetHeight;
  }
}

function step(event, wanted) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) {
    return;
  }
  event.preventDefault();
  show(wanted);
  history.replaceState(null, "", `?move=${shown}`);
  byId("board").scrollIntoView({ block: "nearest" });
}

document.addEventListener("keydown", (event) => {
  const wanted = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: moves.length }[event.key];
  if (wanted !== undefined) {
    step(event, wanted);
  }
});

document.addEventListener("click", (event) => {
  const link = event.target.closest(".steps a, .moves a");
  if (link) {
    step(event, Number(new URLSearchParams(link.search).get("move")));
  }
});

// A static page is the same file for every move, so the link is read here too.
const asked = new URLSearchParams(location.search).get("move");
show(/^\d/.test(asked) ? parseInt(asked, 10) : moves.length);
byId("nearest").classList.toggle("gone", !asked || asked === String(shown));
byId("keys").classList.remove("gone");
