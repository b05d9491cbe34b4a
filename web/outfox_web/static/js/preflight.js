// Runs before anything else: translates the page, turns away a browser that is too old, starts
// boot.js, and says so if the game cannot start. The build puts it inside index.html, where it
// cannot get lost. It is written in ES5, so that an old browser can parse it.

(function () {
  var STALL_MILLISECONDS = 60000;
  var RETRY_MILLISECONDS = 3000;

  var root = document.documentElement;
  var release = JSON.parse(document.getElementById("release").textContent);
  var stallTimer;

  function chooseLanguage() {
    var query = /[?&]lang=([^&]*)/.exec(location.search);
    var wishes = [query ? query[1] : storedLanguage()];
    (navigator.languages || [navigator.language]).forEach(function (tag) {
      wishes.push(tag.split("-")[0].toLowerCase());
    });
    var known = wishes.filter(function (code) {
      return Object.keys(release.words).indexOf(code) >= 0;
    });
    return known[0] || "en";
  }

  function storedLanguage() {
    try {
      return localStorage.getItem("outfox-language");
    } catch (_forbidden) {
      return null;
    }
  }

  function translate(text) {
    var translated = release.words[root.lang][text.trim().replace(/\s+/g, " ")];
    return typeof translated === "string" ? translated : text;
  }

  function translateAttribute(selector, name) {
    [].forEach.call(document.querySelectorAll(selector), function (element) {
      element.setAttribute(name, translate(element.getAttribute(name)));
    });
  }

  function translatePage() {
    var texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT, null, false);
    while (texts.nextNode()) texts.currentNode.data = translate(texts.currentNode.data);
    translateAttribute("[aria-label]", "aria-label");
    translateAttribute("[title]", "title");
    translateAttribute("meta[name=description]", "content");
  }

  // Each test is the newest feature that Outfox needs of one engine.
  function isSupported() {
    return (
      typeof WebAssembly === "object" &&
      typeof DecompressionStream === "function" && // Safari 16.4
      CSS.supports("color", "color-mix(in srgb, red, blue)") && // Chrome 111
      CSS.supports("selector(:has(a))") // Firefox 121
    );
  }

  // A phone in a tunnel still counts as online, so the event alone is not enough.
  function soonOrOnline(callback) {
    var timer = setTimeout(proceed, RETRY_MILLISECONDS);
    addEventListener("online", proceed);

    function proceed() {
      clearTimeout(timer);
      removeEventListener("online", proceed);
      callback();
    }
  }

  // A script that failed to load cannot be imported again, so it takes a reload to go on.
  function reloadIfTheNetworkReturns(wasLost) {
    fetch("boot.js", { method: "HEAD", cache: "no-store" }).then(
      function () {
        if (wasLost && root.getAttribute("data-state") === "failed") location.reload();
      },
      function () {
        var waiting = document.querySelector("#loading-texts [data-text=waiting]").textContent;
        var message = document.querySelector("#loading-failed p");
        if (!wasLost) message.textContent = waiting;
        soonOrOnline(reloadIfTheNetworkReturns.bind(null, true));
      }
    );
  }

  function fail(error) {
    if (root.getAttribute("data-state") !== "loading") return;
    console.error(error);
    root.setAttribute("data-state", "failed");
    document.getElementById("loading-rules").close();
    reloadIfTheNetworkReturns(false);
  }

  function expectProgress() {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(fail, STALL_MILLISECONDS, new Error("Loading has stalled"));
  }

  function offerRules() {
    var rules = document.getElementById("loading-rules");
    document.getElementById("loading-read").onclick = rules.showModal.bind(rules);
    rules.querySelector("button").onclick = function () {
      rules.close();
    };
  }

  function preload(path) {
    var link = document.createElement("link");
    link.rel = "modulepreload";
    link.href = path;
    document.head.appendChild(link);
  }

  // Starting Python keeps a slow device busy for seconds. A hidden tab draws nothing.
  function onceHomeIsDrawn(callback) {
    if (document.hidden) callback();
    else requestAnimationFrame(setTimeout.bind(window, callback, 0));
  }

  function boot() {
    var script = document.createElement("script");
    script.type = "module";
    script.src = "boot.js";
    script.onerror = fail.bind(null, new Error("boot.js could not be loaded"));
    addEventListener("unhandledrejection", function (event) {
      fail(event.reason);
    });
    // boot.js replaces this with a handler that also looks for a newer release.
    document.getElementById("loading-retry").onclick = function () {
      location.reload();
    };
    expectProgress();
    if (getComputedStyle(document.getElementById("loading-failed")).display !== "none") {
      fail(new Error("The style sheet could not be loaded"));
    } else {
      release.modules.forEach(preload);
      document.head.appendChild(script);
    }
  }

  root.lang = chooseLanguage();
  if (root.lang !== "en") translatePage();
  if (isSupported()) {
    window.preflight = {
      release: release,
      fail: fail,
      expectProgress: expectProgress,
      soonOrOnline: soonOrOnline
    };
    offerRules();
    onceHomeIsDrawn(boot);
  } else {
    root.setAttribute("data-state", "failed");
    document.getElementById("home").hidden = true;
    document.getElementById("start-up").hidden = true;
    document.getElementById("too-old").hidden = false;
  }
})();
