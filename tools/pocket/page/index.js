// This runs first, and is written so that even a very old browser can run it.

function chosenLanguage() {
  var wanted = [].concat(navigator.languages || navigator.language || []);
  try {
    wanted.unshift(JSON.parse(localStorage.getItem("cuatrola settings")).lang || "");
  } catch (error) {
    // No language was chosen, so the browser's own languages decide.
  }
  for (var i = 0; i < wanted.length; i++) {
    var language = wanted[i].split("-")[0];
    if (LANGUAGES.indexOf(language) >= 0) return language;
  }
  return LANGUAGES[0];
}

function showFailure(name) {
  var hidden = ["starting", "downloading", "waiting"];
  for (var i = 0; i < hidden.length; i++) {
    var element = document.getElementById(hidden[i]);
    if (element) element.hidden = true;
  }
  document.getElementById(name).hidden = false;
}

var hasStarted = false;
var isModernBrowser = "WebAssembly" in window && "Worker" in window && "DecompressionStream" in window;
document.documentElement.lang = chosenLanguage();
document.getElementById("starting").hidden = false;
if (!isModernBrowser) showFailure("too_old");
addEventListener("error", function (event) {
  if (!hasStarted && event.error instanceof SyntaxError) showFailure("too_old");
});
