// The first menu is of points. The rest are of columns, in the order of a text's data-groups.
const filters = document.getElementById("filters");
const menus = [...filters.querySelectorAll("select")];
const texts = document.getElementById("texts");
const report = document.getElementById("status");
const classes = document.body.classList;

function narrow() {
  const [point, ...groups] = menus.map((menu) => menu.value);
  const teaches = (part) => !point || Boolean(part.dataset.points?.split(" ").includes(point));
  let shown = 0;
  for (const handout of texts.querySelectorAll(".handout")) {
    const before = shown;
    for (const text of handout.querySelectorAll("article")) {
      const own = text.dataset.groups.split(" ");
      const passages = [...text.querySelectorAll(".passage")];
      const fits = groups.every((value, at) => !value || value === own[at]);
      text.hidden = !fits || Boolean(point && !passages.some(teaches));
      if (text.hidden) continue;
      shown += 1;
      for (const part of text.querySelectorAll(".passage, li")) part.hidden = !teaches(part);
      for (const edit of text.querySelectorAll(".text a")) {
        edit.classList.toggle("mended", !teaches(edit));
        edit.tabIndex = teaches(edit) ? 0 : -1;
      }
    }
    const isAsked = !point && groups.every((value, at) => !value || (!at && value === handout.dataset.pupil));
    handout.hidden = shown === before && !isAsked;
  }
  for (const banner of texts.querySelectorAll("[data-point]")) banner.hidden = banner.dataset.point !== point;
  const isNarrowed = menus.some((menu) => menu.value);
  classes.toggle("narrowed", isNarrowed);
  classes.toggle("one-point", Boolean(point));
  const count = shown ? report.dataset.shown.replace("{count}", shown.toLocaleString("en")) : report.dataset.none;
  report.textContent = isNarrowed ? count : "";
}

function show(values) {
  menus.forEach((menu, at) => (menu.value = values?.[at] ?? ""));
  narrow();
}

// Leaving the overview is a step in the history, so that Back returns to it.
function choose(values) {
  history[classes.contains("narrowed") ? "replaceState" : "pushState"](values, "");
  show(values);
  scrollTo(0, 0);
}

addEventListener("click", (event) => {
  const link = event.target.closest("[data-choose]");
  if (!link) return;
  event.preventDefault();
  const [menu, value] = link.dataset.choose.split(" ");
  choose(menus.map((_, at) => (at === Number(menu) ? value : "")));
  texts.focus({ preventScroll: true });
});
filters.addEventListener("change", () => choose(menus.map((menu) => menu.value)));
document.getElementById("to_overview").addEventListener("click", () => {
  choose(null);
  menus[0].focus();
});
document.getElementById("to_print").addEventListener("click", () => print());
document.getElementById("to_print_handouts")?.addEventListener("click", () => {
  classes.add("handouts");
  print();
});
addEventListener("afterprint", () => classes.remove("handouts"));
addEventListener("popstate", () => show(history.state));
if (history.state) show(history.state);
filters.hidden = false;
