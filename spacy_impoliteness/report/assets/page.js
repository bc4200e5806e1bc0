"use strict";
// What every page shares. Nothing here parses a string as HTML.

const PAYLOAD = JSON.parse(document.getElementById("payload").textContent);
const DATA = PAYLOAD.data;
const COLORS = new Map(PAYLOAD.colors);

const byId = (id) => document.getElementById(id);
const colorOf = (label) => COLORS.get(label) ?? "#dddddd";
const number = (value) => value.toLocaleString("en-US");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

// "CRITICAL_STATEMENT" is shown as "Critical statement".
function labelName(label) {
  if (label === "YES_NO") return "Yes/no";
  const words = label.replaceAll("_", " ").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

// A string among the children becomes text, and a null or false is left out.
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== null) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child !== null && child !== undefined && child !== false) node.append(child);
  }
  return node;
}

const el = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const chip = (label) => el("span", { class: "chip", style: `background:${colorOf(label)}` }, labelName(label));

// `segments` come from `comments.shown_text`. `marks[n]` is {label, title, kind} for its range n, or null to hide it.
// Where marks overlap, their colours are stacked. A "faint" mark is only dotted, and a "learned" one underlined.
function highlighted(segments, marks) {
  const pieces = segments.map(([text, covering]) => {
    const here = covering.map((index) => marks[index]).filter(Boolean);
    if (!here.length) return text;
    const colors = [...new Set(here.filter((mark) => !mark.kind).map((mark) => colorOf(mark.label)))];
    const stops = colors.map((color, at) => `${color} ${(100 * at) / colors.length}% ${(100 * (at + 1)) / colors.length}%`);
    return el(
      colors.length ? "mark" : "span",
      {
        class: here.map((mark) => mark.kind).join(" "),
        style: colors.length ? `background:linear-gradient(${stops.join(",")})` : null,
        title: here.map((mark) => mark.title).join("\n"),
      },
      text,
    );
  });
  return el("p", { class: "text", dir: "auto" }, pieces);
}

// The words of range `index`, so that no one needs a mouse to tell which mark is which.
function wordsOf(segments, index) {
  const words = [...segments.map(([text, covering]) => (covering.includes(index) ? text : "")).join("").trim()];
  return words.length > 70 ? `${words.slice(0, 69).join("")}…` : words.join("");
}

const quoted = (words) => words !== "" && [el("q", {}, el("bdi", {}, words)), " "];

// The view lives in the address, so a reload or a copied link keeps it, and Back undoes a step.
const viewOf = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

function setView(view, { isStep = true } = {}) {
  const hash = new URLSearchParams(Object.entries(view).filter(([, value]) => value !== null && value !== undefined));
  if (`${hash}` !== location.hash.slice(1)) history[isStep ? "pushState" : "replaceState"](null, "", `#${hash}`);
}

// A browser may put back the controls' old values after the script has run, so `show` runs again then.
function followView(show) {
  for (const event of ["popstate", "pageshow"]) window.addEventListener(event, () => show());
  show();
}
