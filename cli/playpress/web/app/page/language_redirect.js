// Each language has a page of its own, so that a link carries it. index.html leads to the reader's.
// This is no module, so that it runs before anything is drawn.
{
  const KEY = "playpress-language";
  const { lang, dataset } = document.documentElement;
  const offered = String(dataset.languages).split(" ");
  const AMERICAN = ["PH", "PR", "US"];

  /** @param {string} tag */
  const pageOf = (tag) => `${tag}.html${location.hash}`;

  /** @param {string} wanted */
  const nearest = (wanted) => {
    const [base, ...rest] = wanted.split("-");
    const english = base === "en" && (AMERICAN.includes(rest[0]) ? "en-US" : "en-GB");
    const alike = offered.find((tag) => tag.startsWith(`${base}-`));
    return [wanted, english, base, alike].find((tag) => tag && offered.includes(tag));
  };

  const remembered = () => {
    try {
      return localStorage.getItem(KEY) ?? "";
    } catch {
      return "";
    }
  };

  /** @param {string} tag */
  const nameOf = (tag) => {
    const name = new Intl.DisplayNames([tag], { type: "language", languageDisplay: "standard" }).of(tag) ?? tag;
    return name[0].toLocaleUpperCase(tag) + name.slice(1).replace("United Kingdom", "UK").replace("United States", "US");
  };

  if (/\/(index\.html)?$/.test(location.pathname) && offered.length > 1) {
    const chosen = [remembered(), ...navigator.languages].map(nearest).find(Boolean) || lang;
    if (chosen === lang) history.replaceState(null, "", pageOf(lang));
    else location.replace(pageOf(chosen));
  }

  // A link to a game does not show the list of games, or fetch its pictures, while main.js is on its way.
  document.documentElement.classList.toggle("linked", new URLSearchParams(location.hash.slice(1)).has("game"));

  addEventListener("DOMContentLoaded", () => {
    document.documentElement.classList.remove("linked");
    const choice = /** @type {HTMLSelectElement} */ (document.getElementById("language"));
    choice.append(...offered.map((tag) => Object.assign(new Option(nameOf(tag), tag, tag === lang, tag === lang), { lang: tag })));
    choice.hidden = offered.length < 2;
    choice.addEventListener("change", () => {
      const tag = choice.value;
      try {
        localStorage.setItem(KEY, tag);
      } catch {}
      // The Back button brings this page back as it is left.
      choice.value = lang;
      location.assign(pageOf(tag));
    });
  });
}
