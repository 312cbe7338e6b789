// Use the site in a phone-sized frame, and report each step to the server.
const frame = Object.assign(document.createElement("iframe"), { width: 360, height: 560 });
document.body.append(frame);

const report = (line) => fetch(`/report/${encodeURIComponent(line)}`);
const all = (selector) => [...frame.contentDocument.querySelectorAll(selector)];
const facts = () =>
  Object.fromEntries(all("[data-fact]").map(({ dataset }) => [dataset.fact, dataset.value]));

async function until(what, condition) {
  for (let tries = 0; tries < 1200; tries++) {
    if (await condition()) return;
    await new Promise((resume) => setTimeout(resume, 50));
  }
  throw new Error(`never saw ${what}`);
}

const settled = () => until("an answer", () => all("[data-engine=ready]:not([data-stale])").length);

async function open(address) {
  frame.src = address;
  await new Promise((loaded) => frame.addEventListener("load", loaded, { once: true }));
  frame.contentWindow.addEventListener("error", ({ message, filename }) =>
    report(`FAILED in ${filename}: ${message}`),
  );
  await settled();
}

async function follow(href) {
  const [old] = all("main article");
  const page = frame.contentDocument;
  // The frame's own element: Material takes no other for a link.
  old.appendChild(Object.assign(page.createElement("a"), { href })).click();
  await until(href, () => all("main article")[0] !== old);
  if (frame.contentDocument !== page) throw new Error(`${href} restarted the engine`);
}

async function tap(text) {
  await until(text, () => all("button").some((button) => button.textContent.includes(text)));
  all("button")
    .find((button) => button.textContent.includes(text))
    .click();
  await settled();
}

async function calculators() {
  for (const [name, query, wanted] of await (await fetch("expected.json")).json()) {
    await follow(new URL(`calculateurs/${name}/?${query}`, location.href).href);
    await settled();
    await until(
      `the facts of ${name}`,
      () =>
        !all("[data-running]").length &&
        Object.entries(wanted).every(
          ([fact, value]) => JSON.stringify(JSON.parse(facts()[fact])) === JSON.stringify(value),
        ),
    );
    const page = frame.contentDocument.documentElement;
    if (page.scrollWidth > page.clientWidth) throw new Error(`${name} scrolls sideways`);
  }
}

async function reading() {
  await follow(new URL("regles/notations/", location.href).href);
  // A page change ends by scrolling to the top and moving the focus.
  await new Promise((resume) => setTimeout(resume, 500));
  all(".roll-link")[0].click();
  await until("dice in a panel", () => all(".panel .die[data-face]").length);
  const [box] = all(".md-search__input");
  box.value = "mega evolution";
  await until("a search result", () => {
    box.dispatchEvent(new Event("input", { bubbles: true }));
    return all(".md-search-result__link[href$=mega-evolution]").length;
  });
}

async function fight() {
  await follow(new URL("table/combat/", location.href).href);
  await settled();
  for (const text of ["Combat d’exemple", "Tour suivant", "Ombre"]) await tap(text);
  all(".choice:enabled")[1].click();
  for (const text of ["Lancer", "Appliquer"]) await tap(text);
  await open("table/combat/");
  await until("the saved fight", () => facts().actif !== '"Spectrum"' && facts().round === "1");
}

async function type(selector, value) {
  const [box] = all(selector);
  box.value = value;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  await settled();
}

const read = (text) => until(text, () => all(".calc")[0].textContent.includes(text));

async function ownRules() {
  await open("table/regles/");
  for (const text of ["Climats", "Coller une table"]) await tap(text);
  await type("[name=texte]", "nom;niveau\nCanicule;3");
  await tap("Appliquer");
  await open("calculateurs/environnement/?paysage=1&climat=Canicule");
  await until("the campaign's Climat", () => facts().niveau === "4");
}

/** The GM's side. The frames of one tab share a campaign, so none can be a second device. */
async function liveTable() {
  await open("table/campagne/");
  await tap("Ouvrir la table");
  await type("[name=relais]", await (await fetch("relay.txt")).text());
  await tap("Vérifier le relais");
  await read("Ce relais fonctionne");
  await tap("Ouvrir la table");
  const isOnline = () => !all(".calc")[0].textContent.includes("Connexion au relais");
  await until("an invitation", () => all("odyssey-qr").length && isOnline());
  await tap("Fermer la table");
}

async function update() {
  await until("the site stored", () => all("[data-offline=ready]").length);
  await report("publishing");
  await open("calculateurs/nature/");
  await until("the offer", () => all("[data-update=offered]").length);
  // WebKit reports a read of Material's that a reload cuts short as an error of the page.
  await new Promise((resume) => setTimeout(resume, 3000));
  const page = frame.contentDocument;
  all("[data-offline-action=update]")[0].click();
  await until("a reload", () => frame.contentDocument !== page);
  await settled();
  if ((await navigator.serviceWorker.ready).waiting) throw new Error("the release still waits");
}

async function offline() {
  await report("going offline");
  await open("calculateurs/des/?jet=3d6");
  await tap("Lancer");
  await until("three dice", () => all(".die[data-face]").length === 3);
  const [restored] = frame.contentWindow.performance.getEntriesByName("engine-restored");
  if (!restored) throw new Error("the snapshot was not used");
  const isWebKit = navigator.vendor.startsWith("Apple");
  if (restored.detail >= 2 !== isWebKit) throw new Error(`${restored.detail} modules were refused`);
  await report(`${restored.detail} helper modules refused`);
  await report(`returning visit in ${Math.round(restored.startTime)} ms`);
}

await report(navigator.userAgent);
const start = () => open("calculateurs/capture/");
for (const step of [start, calculators, reading, fight, ownRules, liveTable, update, offline]) {
  await step().then(
    () => report(`${step.name} ok`),
    (error) => report(`FAILED ${step.name}: ${error.message}`),
  );
}
await report("done");
