// Makes the home screen work before Python has started. The build puts it inside index.html.
// It draws the note that Python left on the last visit, and keeps a choice in the address.

if (globalThis.preflight) {
  const NOTE = "outfox-home";
  const OPEN = "#open=";

  const byId = (id) => document.getElementById(id);
  const home = byId("home");
  let note;
  let drawn;
  let choose = keepChoice;

  // Storage may be forbidden, and a note may be from another release. Python mends both.
  function attempt(work) {
    try {
      return work();
    } catch {
      return undefined;
    }
  }

  function cardsOfToday() {
    const now = new Date();
    const today = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const valid = note.cards.filter((card) => card.first_day <= today && today <= card.last_day);
    return valid.filter((card) => card === valid.find(({ key }) => key === card.key));
  }

  function cardElement({ address, icon, title, detail }) {
    const item = byId("home-card").content.firstElementChild.cloneNode(true);
    item.querySelector("a").href = OPEN + address;
    item.querySelector("use").setAttribute("href", `#i-${icon}`);
    item.querySelector("strong").textContent = title;
    item.querySelector("small").textContent = detail;
    return item;
  }

  function replaceCards(cards) {
    const list = byId("home-cards");
    const focused = list.querySelector(":focus")?.href;
    list.replaceChildren(...cards);
    [...list.querySelectorAll("a")].find((link) => link.href === focused)?.focus();
  }

  function draw() {
    const cards = cardsOfToday().map(cardElement);
    const markup = cards.map((card) => card.outerHTML).join("");
    if (markup !== drawn) replaceCards(cards);
    drawn = markup;
    home.toggleAttribute("data-new", note.is_new);
  }

  function showView(isBoard) {
    home.hidden = isBoard;
    byId("board-view").hidden = !isBoard;
  }

  // A reload keeps the entry in the history, and a new visit in the same tab does not.
  function restoreView() {
    const wasBoard = history.state > 0 && attempt(() => sessionStorage.getItem("outfox-board"));
    showView(location.hash === `${OPEN}board` || Boolean(wasBoard));
  }

  function showChoice() {
    const isMade = !["", `${OPEN}home`, `${OPEN}board`].includes(location.hash);
    byId("loading-plain").hidden = isMade;
    byId("loading-wish").hidden = !isMade;
    for (const link of home.querySelectorAll("a")) {
      link.toggleAttribute("data-wished", link.hash === location.hash);
    }
  }

  function keepChoice(address) {
    if (address === "rules") return byId("loading-rules").showModal();
    history.replaceState(history.state, "", OPEN + address);
    showChoice();
  }

  home.addEventListener("click", (event) => {
    const link = event.target.closest(`a[href^="${OPEN}"]`);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    choose(link.getAttribute("href").slice(OPEN.length));
  });
  byId("home-games").addEventListener("change", ({ currentTarget, target }) => {
    currentTarget.dataset.chosen = target.value;
  });
  addEventListener("popstate", restoreView);

  // What `page/screens/home.py` uses.
  globalThis.homeScreen = {
    takeOver(onChoice) {
      choose = onChoice;
      removeEventListener("popstate", restoreView);
    },
    show(text) {
      note = { ...JSON.parse(text), language: document.documentElement.lang };
      draw();
      attempt(() => localStorage.setItem(NOTE, JSON.stringify(note)));
    },
  };

  attempt(() => {
    note = JSON.parse(localStorage.getItem(NOTE));
    if (note.language !== document.documentElement.lang) note.cards = [];
    draw();
    home.querySelector(`[name="home-game"][value="${note.game}"]`).checked = true;
  });
  restoreView();
  showChoice();
}
