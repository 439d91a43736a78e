// Searches the list of players in place, where there is no server to do it.
"use strict";

const byId = (id) => document.getElementById(id);
const form = document.querySelector("form");
const spellings = JSON.parse(form.dataset.spellings);
const respelled = (text) => text.replace(/./gu, (letter) => spellings[letter] ?? letter);

// The same steps as `plain_name` in the server's code.
const plain = (text) =>
  respelled(respelled(text).normalize("NFKD").toLowerCase())
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[^\p{Alphabetic}\p{N}\p{M}]+/gu, " ");

const rows = Array.from(document.querySelectorAll("#players .name"), (name) => [
  name.closest("tr"),
  plain(name.textContent),
]);

function search() {
  const words = plain(form.q.value).split(" ");
  let found = 0;
  for (const [row, name] of rows) {
    const fits = words.every((word) => name.includes(word));
    row.classList.toggle("gone", !fits);
    found += fits;
  }
  byId("count").textContent = found;
  byId("found").classList.remove("gone");
  byId("extent").classList.add("gone");
}

form.addEventListener("input", search);
form.addEventListener("submit", (event) => event.preventDefault());
form.classList.remove("gone");
