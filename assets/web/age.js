// Tells a browser that is too old so. This is no module and uses no new syntax, so that such a browser can run it.

{
  const styles = ["color: light-dark(red, red)", "width: 1cqw", "selector(:has(a))"];
  const hasScripts = typeof AbortSignal === "function" && "any" in AbortSignal && "TextDecoderStream" in window;
  if (!hasScripts || !styles.every((style) => CSS.supports(style))) {
    const words = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("words")).textContent || "");
    const language = navigator.language.split("-")[0];
    const say = (/** @type {string} */ id) => (words[language] || words.en)[id];
    const notice = document.createElement("p");
    notice.className = "failure";
    notice.textContent = say("too-old");
    document.body.appendChild(notice);
    document.body.dataset.tooOld = "true";
  }
}
