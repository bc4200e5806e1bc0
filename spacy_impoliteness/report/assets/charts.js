// Charts of rates, each of which also has a `name`. They are drawn for the page, or for a file.

const spelledOut = (rate) => `${withRange(rate)}, ${rate.basis}`;
const highest = (rates) => Math.max(...rates.map((rate) => (rate.high < Infinity ? rate.high : rate.value))) || 1;

// Round ticks from 0 to at least `most`.
function ticksTo(most) {
  const unit = 10 ** Math.floor(Math.log10(most / 4));
  const step = unit * [1, 2, 5, 10].find((factor) => 4 * factor * unit >= most - 1e-12);
  return Array.from({ length: Math.ceil(most / step - 1e-9) + 1 }, (_, index) => index * step);
}

// A rate also has a `color`, `chosen`, and `choose`, which a click calls.
function barChart(rates) {
  const most = highest(rates);
  const across = (value) => (100 * Math.min(value, most)) / most;
  return rates.map((rate) =>
    el(
      "button",
      { type: "button", class: "bar", "data-key": rate.name, "aria-pressed": rate.chosen, click: rate.choose },
      el("bdi", { class: "name" }, rate.name),
      el("span", { class: "value" }, el("b", {}, figure(rate.value, rate.unit)), ` (${rangeOf(rate)}), ${rate.basis}`),
      el(
        "span",
        { class: "track" },
        el("span", { class: "fill", style: `width:${across(rate.value)}%;background:${rate.color}` }),
        el("span", { class: "whisker", style: `left:${across(rate.low)}%;width:${across(rate.high) - across(rate.low)}%` }),
      ),
    ),
  );
}

const textWidth = (texts) => {
  const context = Object.assign(el("canvas").getContext("2d"), { font: "12px sans-serif" });
  return Math.ceil(1.1 * Math.max(...texts.map((text) => context.measureText(text).width)));
};

function barFigure(rates) {
  const [left, bottom] = [textWidth(rates.map((rate) => rate.name)) + 16, 22 * rates.length];
  const ticks = ticksTo(highest(rates));
  const x = (value) => left + (320 * Math.min(value, ticks.at(-1))) / ticks.at(-1);
  const width = left + 340 + textWidth(rates.map(spelledOut));
  return svg(
    "svg",
    { width, height: bottom + 22, fill: "currentColor", "font-size": 12 },
    ticks.map((tick) => [
      svg("line", { x1: x(tick), x2: x(tick), y1: 0, y2: bottom, stroke: "currentColor", opacity: 0.15 }),
      svg("text", { x: x(tick), y: bottom + 15, "text-anchor": "middle" }, figure(tick, rates[0].unit)),
    ]),
    rates.map((rate, row) =>
      svg(
        "g",
        { transform: `translate(0 ${22 * row})` },
        svg("text", { x: left - 8, y: 15, "text-anchor": "end" }, rate.name),
        svg("rect", { x: left, y: 3, width: x(rate.value) - left, height: 16, fill: rate.color }),
        svg("path", { d: `M${x(rate.low)} 7v8m0 -4H${x(rate.high)}m0 -4v8`, stroke: "currentColor", fill: "none" }),
        svg("text", { x: left + 332, y: 15 }, spelledOut(rate)),
      ),
    ),
  );
}

const HOURS = { hour: 1, day: 24, week: 168, month: 744, year: 8784 };
const hourOf = (name) => Date.parse(name.includes("T") ? `${name}Z` : name) / 3.6e6;

// The line breaks where a period has no comments.
function timeChart(rates, period, width) {
  const [height, left, right, top, bottom] = [200, 46, width - 8, 8, 176];
  const [first, last] = [hourOf(rates[0].name), hourOf(rates.at(-1).name)];
  const [ticks, { color, unit }] = [ticksTo(highest(rates)), rates[0]];
  const x = (rate) => left + 6 + (right - left - 6) * (last > first ? (hourOf(rate.name) - first) / (last - first) : 0.5);
  const y = (value) => bottom - ((bottom - top) * Math.min(value, ticks.at(-1))) / ticks.at(-1);
  const runs = [];
  rates.forEach((rate, index) => {
    if (!index || hourOf(rate.name) - hourOf(rates[index - 1].name) > HOURS[period]) runs.push([]);
    runs.at(-1).push(rate);
  });
  const path = (run, end) => run.map((rate) => `${x(rate)},${y(rate[end])}`).join(" ");
  const band = (run) => `${path(run, "high")} ${path([...run].reverse(), "low")}`;
  const middle = rates.find((rate) => Math.abs(x(rate) - (left + right) / 2) < 16);
  const named = rates.length > 1 ? [[rates[0], "start"], [rates.at(-1), "end"]] : [];
  if (middle && (middle.name.length < 11 || !named.length)) named.push([middle, "middle"]);
  return svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, fill: "currentColor", "font-size": 11, role: "img", "aria-label": `Rate by ${period}` },
    ticks.map((tick) => [
      svg("line", { x1: left, x2: right, y1: y(tick), y2: y(tick), stroke: "currentColor", opacity: 0.15 }),
      svg("text", { x: left - 6, y: y(tick) + 4, "text-anchor": "end" }, figure(tick, unit)),
    ]),
    runs.map((run) => [
      svg("polygon", { points: band(run), fill: color, stroke: color, "stroke-width": run.length > 1 ? 0 : 8, opacity: 0.55 }),
      svg("polyline", { points: path(run, "value"), fill: "none", stroke: "currentColor", "stroke-width": 1.5 }),
    ]),
    rates.map((rate) =>
      svg("circle", { cx: x(rate), cy: y(rate.value), r: rates.length > 50 ? 1.5 : 2.5 }, svg("title", {}, `${rate.name}: ${spelledOut(rate)}`)),
    ),
    named.map(([rate, anchor]) => svg("text", { x: x(rate), y: height - 6, "text-anchor": anchor }, rate.name)),
  );
}

function saveChart(title, caption, chart) {
  const width = Math.max(chart.getAttribute("width"), textWidth([caption]), 1.3 * textWidth([title])) + 20;
  const height = Number(chart.getAttribute("height")) + 62;
  const file = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, color: "#1c2330", "font-family": "sans-serif", "font-size": 12 },
    svg("rect", { width, height, fill: "#fff" }),
    svg("text", { x: 10, y: 20, "font-size": 14, "font-weight": "bold" }, title),
    svg("text", { x: 10, y: 38 }, caption),
    svg("g", { transform: "translate(10 52)" }, chart),
  );
  download(`${title.toLowerCase().replace(/\W+/g, "-")}.svg`, "image/svg+xml", new XMLSerializer().serializeToString(file));
}
