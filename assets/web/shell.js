// What every page has: its header, dialogs, messages, and the settings.

import { fill, html, svg } from "./dom.js";
import { iconButton } from "./icons.js";
import { linked } from "./link.js";
import { applyPreferences, preferences } from "./preferences.js";
import { language, languageNames, say } from "./words.js";

/** @import {Child} from "./dom.js" */

const heading = html("h1");
const subtitle = html("p");
const links = html("nav", { "aria-label": say("this-game") });
const banner = html("p", { class: "banner", role: "alert" });
const toast = html("p", { class: "toast", role: "alert" });
const spoken = html("p", { class: "unseen", "aria-live": "polite" });
export const main = html("main");

/** Fires `change` when another theme is chosen, which the server must then draw. */
export const themes = new EventTarget();

export function buildShell() {
  applyPreferences();
  document.documentElement.lang = language;
  const logo = svg(
    "svg",
    { viewBox: "0 0 32 28", "aria-hidden": "true" },
    svg("path", { d: "M8 0h16l8 14-8 14H8L0 14z", fill: "#4f8f7c" }),
    svg("path", { d: "M8 0l8 14H0zM24 0l8 14H16zM16 14l8 14H8z", fill: "#f0c452" }),
  );
  const home = html("a", { class: "logo", href: linked("/"), "aria-label": say("all-games") }, logo);
  const settings = iconButton("settings", say("settings"), showSettings);
  const header = html("header", {}, home, html("hgroup", {}, heading, subtitle), links, settings);
  document.body.append(header, banner, main, toast, spoken);
}

/**
 * @param {string} title
 * @param {string} detail
 * @param {Child[]} controls
 */
export function setHeader(title, detail, ...controls) {
  document.title = title === "Oddboard" ? title : `${title} · Oddboard`;
  fill(heading, title);
  fill(subtitle, detail);
  fill(links, ...controls);
}

/** @param {string} words They stay until they are replaced by none. */
export function setBanner(words) {
  if (banner.textContent !== words) fill(banner, words);
}

/** @param {string} words For a screen reader. */
export function announce(words) {
  if (spoken.textContent !== words) fill(spoken, words);
}

let toastTimer = 0;

/** @param {string} words They go by themselves, once there has been time to read them. */
export function tell(words) {
  fill(toast, words);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(toast), 3000 + 40 * words.length);
}

/** @param {unknown} error */
export function wordsOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function complain(error) {
  tell(wordsOf(error));
}

/** @param {string} words Why there is nothing to show. */
export function showFailure(words) {
  setHeader("Oddboard", "");
  const back = html("a", { class: "button", href: "/" }, say("all-games"));
  fill(main, html("div", { class: "failure" }, html("p", { role: "alert" }, words), back));
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function showDialog(title, ...children) {
  const close = iconButton("close", say("close"), () => dialog.close());
  const body = html("div", {}, html("div", { class: "title" }, html("h2", {}, title), close), ...children);
  /** @type {HTMLDialogElement} */
  const dialog = html("dialog", { "aria-label": title, close: () => dialog.remove() }, body);
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {string} verb
 * @param {string} question
 * @param {() => unknown} act
 */
export function confirmFirst(verb, question, act) {
  const agree = () => {
    dialog.close();
    act();
  };
  const no = html("button", { class: "button", click: () => dialog.close() }, say("cancel"));
  const yes = html("button", { class: "button grave", click: agree }, verb);
  const dialog = showDialog(verb, html("p", {}, question), html("div", { class: "row" }, no, yes));
}

/**
 * A row of options, of which one is chosen.
 * @param {string} legend
 * @param {[value: string, label: string][]} options
 * @param {string | null} chosen The first, if there is none.
 * @param {(value: string) => void} choose
 */
export function choices(legend, options, chosen, choose) {
  const labels = options.map(([value, label], index) => {
    const checked = chosen === null ? index === 0 : value === chosen;
    const input = html("input", { type: "radio", name: legend, value, checked, change: () => choose(value) });
    return html("label", {}, input, html("span", {}, label));
  });
  return html("fieldset", {}, html("legend", {}, legend), html("div", { class: "choices" }, ...labels));
}

function showSettings() {
  /**
   * @param {string} legend
   * @param {keyof typeof preferences} name
   * @param {Record<string, string>} options
   */
  const setting = (legend, name, options) =>
    choices(legend, Object.entries(options), preferences[name].get(), (value) => {
      preferences[name].set(value);
      applyPreferences();
      if (name === "theme") themes.dispatchEvent(new Event("change"));
    });
  const spoken = preferences.language.get();
  const applyLanguage = () => {
    if (preferences.language.get() === spoken) return;
    // A link's own language would come back with the page.
    const address = new URL(location.href);
    address.searchParams.delete("language");
    history.replaceState(history.state, "", address);
    location.reload();
  };
  const languages = setting(say("language"), "language", { automatic: say("automatic"), ...languageNames });
  // The arrow keys choose each language that they pass, so then it waits for Enter or for the dialog to close.
  languages.addEventListener("pointerup", () => languages.addEventListener("change", applyLanguage, { once: true }));
  languages.addEventListener("keydown", (event) => {
    languages.removeEventListener("change", applyLanguage);
    if (event.key === "Enter") applyLanguage();
  });
  showDialog(
    say("settings"),
    languages,
    setting(say("scheme"), "scheme", { system: say("automatic"), dark: say("dark"), light: say("light") }),
    setting(say("board"), "theme", { classic: say("classic"), "colour-blind": say("colour-blind") }),
    setting(say("labels"), "labels", { off: say("hidden"), on: say("shown") }),
    setting(say("sound"), "sound", { on: say("on"), off: say("off") }),
    html("p", { class: "faint keys" }, say("keys")),
  ).addEventListener("close", applyLanguage);
}
