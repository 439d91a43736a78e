// Searches the list of players in place, where there is no server to do it.
"use strict";

const form = document.querySelector("form");
const plain = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase().trim();

function search() {
  let found = 0;
  for (const name of document.querySelectorAll("#players .name")) {
    const fits = plain(name.textContent).includes(plain(form.q.value));
    name.closest("tr").classList.toggle("gone", !fits);
    found += fits;
  }
  document.getElementById("extent").textContent = found === 1 ? "1 player" : `${found} players`;
}

form.addEventListener("input", search);
form.addEventListener("submit", (event) => event.preventDefault());
form.classList.remove("gone");
