// Tells a browser that it is too old for the page. This is a classic script in the JavaScript of
// 2009, since such a browser may not even parse the modules.

(function () {
  // Safari has all three since version 16, Chrome since 111 and Firefox since 121.
  var fit =
    "toSorted" in Array.prototype &&
    CSS.supports("color", "oklch(0 0 0)") &&
    CSS.supports("selector(:has(*))");
  if (fit) return;

  /** @type {Record<string, string>} */
  var sentences = {};
  var notice = document.createElement("main");
  notice.id = "too-old";
  notice.className = "narrow stack";
  var heading = notice.appendChild(document.createElement("h1"));
  var advice = notice.appendChild(document.createElement("p"));

  /** @param {string} english */
  function t(english) {
    return sentences[english] || english;
  }

  function write() {
    heading.textContent = t("This browser is too old for Linkhall");
    // prettier-ignore
    advice.textContent = t("Update it, or use another device. Linkhall needs at least iOS 16, Safari 16, Chrome 111, Edge 111 or Firefox 121.");
  }

  write();
  document.body.insertBefore(notice, document.body.firstChild);

  var code = navigator.language.split("-")[0];
  if (code === "en") return;
  var request = new XMLHttpRequest();
  request.onload = function () {
    if (request.status !== 200) return;
    sentences = JSON.parse(request.responseText).sentences;
    document.documentElement.lang = code;
    write();
  };
  request.open("GET", "languages/" + code);
  request.send();
})();
