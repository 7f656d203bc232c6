// The menus are for the lesson, then each column, as are the parts of a text's data-keys.
const filters = document.getElementById("filters");
const menus = [...filters.querySelectorAll("select")];
const texts = [...document.querySelectorAll("article")];

function narrow() {
  const wanted = menus.map((menu) => menu.value);
  let shown = 0;
  for (const text of texts) {
    const keys = text.dataset.keys.split(",");
    const fits = wanted.every((value, at) => !value || keys[at].split(" ").includes(value));
    text.hidden = !fits;
    shown += fits;
  }
  filters.querySelector("output").value = `${shown} / ${texts.length}`;
  document.body.classList.toggle("narrowed", wanted.some(Boolean));
}

for (const link of document.querySelectorAll("a[data-lesson]")) {
  link.addEventListener("click", () => {
    menus.forEach((menu, at) => (menu.value = at ? "" : link.dataset.lesson));
    narrow();
  });
}
// Not every browser opens a folded part to reach a link's target.
for (const link of document.querySelectorAll(".panel a")) {
  link.addEventListener("click", () => {
    document.querySelector(link.hash).closest("details")?.setAttribute("open", "");
  });
}
filters.addEventListener("change", narrow);
addEventListener("pageshow", narrow); // The browser may have restored the menus.
filters.hidden = false;
