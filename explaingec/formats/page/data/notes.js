// An edit and its note link to each other. Following the link would scroll a page that shows both.
addEventListener("click", (event) => {
  const link = event.target.closest(".passage a");
  if (!link) return;
  event.preventDefault();
  const other = document.getElementById(link.hash.slice(1));
  for (const old of document.querySelectorAll(".linked")) old.classList.remove("linked");
  for (const end of [link, other]) end.classList.add("linked");
  other.focus({ preventScroll: true });
  (other.closest(".notes li") ?? other).scrollIntoView({ block: "nearest" });
});
