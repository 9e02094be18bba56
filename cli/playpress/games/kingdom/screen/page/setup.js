// The first screen, where the symbols and the code are chosen.

function setUpScreen(onPlay) {
  const wanted = book.symbols.length;
  const boxes = book.allSymbols.map(addSymbol);
  const codeField = byId("code");
  let paused = null;

  function addSymbol(name, symbol) {
    const label = fromTemplate("symbol-template");
    draw(label.querySelector(".picture"), "symbol", symbol);
    label.querySelector(".name").textContent = name;
    byId("symbols").append(label);
    return label.querySelector("input");
  }

  function chosen() {
    return boxes.flatMap((box, symbol) => (box.checked ? [symbol] : []));
  }

  function checkSymbols() {
    const spare = chosen().length - wanted;
    const problem = spare > 0 ? say("choose_fewer", { count: spare }) : say("choose_more", { count: -spare });
    byId("symbols-status").textContent = spare ? problem : say("chosen");
    byId("symbols-status").classList.toggle("problem", spare !== 0);
    byId("start").classList.toggle("waiting", spare !== 0);
    return spare === 0;
  }

  function showCodeProblem(problem) {
    byId("code-status").textContent = problem || say("code_help");
    byId("code-status").classList.toggle("problem", problem !== "");
    codeField.setAttribute("aria-invalid", problem !== "");
  }

  function start(event) {
    event.preventDefault();
    const code = normalise(codeField.value);
    const problem = codeProblem(code);
    showCodeProblem(problem);
    if (!checkSymbols()) boxes[0].focus();
    else if (problem) codeField.focus();
    else onPlay({ code, symbols: chosen(), turn: 1 });
  }

  byId("choose").textContent = say("choose", { count: wanted });
  byId("symbols").addEventListener("change", checkSymbols);
  byId("choices").addEventListener("submit", start);
  byId("resume").addEventListener("click", () => onPlay(paused));
  codeField.addEventListener("input", () => showCodeProblem(""));
  byId("other-code").addEventListener("click", () => {
    codeField.value = codeAfter(normalise(codeField.value));
    showCodeProblem("");
    announce(codeField.value);
  });

  /** Offers this code and these symbols, and a way back to `game` if it is unfinished. */
  return function show(code, symbols, game) {
    boxes.forEach((box, symbol) => (box.checked = symbols.includes(symbol)));
    codeField.value = code;
    checkSymbols();
    showCodeProblem("");
    paused = game;
    byId("resume").hidden = !game || game.turn > TURNS;
    if (game) byId("resume").textContent = say("resume", { turn: game.turn });
  };
}
