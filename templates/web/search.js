// Searches the list of players in place, where there is no server to do it.
"use strict";

const byId = (id) => document.getElementById(id);
const form = document.querySelector("form");
const plain = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase().trim();

function search() {
  let found = 0;
  for (const name of document.querySelectorAll("#players .name")) {
    const fits = plain(name.textContent).includes(plain(form.q.value));
    name.closest("tr").classList.toggle("gone", !fits);
    found += fits;
  }
  byId("count").textContent = found;
  byId("found").classList.remove("gone");
  byId("extent").classList.add("gone");
}

form.addEventListener("input", search);
form.addEventListener("submit", (event) => event.preventDefault());
form.classList.remove("gone");
