// Shows only the games that a child of the chosen age can play, and of the chosen kind.

const filter = document.getElementById("filter");

function applyFilter() {
  const { age, game } = Object.fromEntries(new FormData(filter));
  for (const card of document.querySelectorAll("article")) {
    const isTooHard = age && Number(card.dataset.age) > Number(age);
    card.hidden = isTooHard || (game && card.dataset.game !== game);
  }
  document.getElementById("none").hidden = document.querySelector("article:not([hidden])");
}

filter.hidden = false;
filter.addEventListener("change", applyFilter);
addEventListener("pageshow", applyFilter); // going back restores the choices
