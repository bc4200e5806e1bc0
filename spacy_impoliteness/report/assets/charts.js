// Charts of rates. A rate is {name, count, total, low, high}.

function percent(share, fewestDigits = 2) {
  const digits = { minimumSignificantDigits: share ? fewestDigits : 1, maximumSignificantDigits: share < 0.1 ? 2 : 3 };
  return `${(100 * share).toLocaleString("en-US", digits)}%`;
}

const shareOf = (rate) => rate.count / rate.total;
const intervalOf = (rate) => `${percent(rate.low).slice(0, -1)}–${percent(rate.high)}`;
const spelledOut = (rate) =>
  `${rate.name}: ${percent(shareOf(rate))} (${intervalOf(rate)}), ${number(rate.count)} of ${counted(rate.total, "comment")}`;

// Round ticks from 0 to at least `most`.
function ticksTo(most) {
  const unit = 10 ** Math.floor(Math.log10(most / 4));
  const step = unit * [1, 2, 5, 10].find((factor) => 4 * factor * unit >= most - 1e-12);
  return Array.from({ length: Math.ceil(most / step - 1e-9) + 1 }, (_, index) => index * step);
}

// A rate may also have a `color`, an `about` text, `chosen`, and `choose`, which a click calls.
function barChart(rates) {
  const most = Math.max(...rates.map((rate) => rate.high));
  const across = (share) => `${(100 * share) / most}%`;
  return rates.map((rate) =>
    el(
      "button",
      {
        type: "button",
        class: "bar",
        title: [spelledOut(rate), rate.about].filter(Boolean).join("\n"),
        "aria-label": spelledOut(rate),
        "aria-pressed": rate.chosen,
        click: rate.choose,
      },
      el("bdi", { class: "name" }, rate.name),
      el(
        "span",
        { class: "track" },
        el("span", { class: "fill", style: `width:${across(shareOf(rate))};background:${rate.color}` }),
        el("span", { class: "whisker", style: `left:${across(rate.low)};width:${across(rate.high - rate.low)}` }),
      ),
      el("span", { class: "value" }, percent(shareOf(rate))),
    ),
  );
}

const HOURS = { hour: 1, day: 24, week: 168, month: 744, year: 8784 };
const hourOf = (name) => Date.parse(name.includes("T") ? `${name}Z` : name) / 3.6e6;

// The line breaks where a period has no comments.
function timeChart(rates, period, color, width) {
  const [height, left, right, top, bottom] = [200, 46, width - 8, 8, 176];
  const [first, last] = [hourOf(rates[0].name), hourOf(rates.at(-1).name)];
  const ticks = ticksTo(Math.max(...rates.map((rate) => rate.high)));
  const x = (rate) => left + 6 + (right - left - 6) * (last > first ? (hourOf(rate.name) - first) / (last - first) : 0.5);
  const y = (share) => bottom - ((bottom - top) * share) / ticks.at(-1);
  const runs = [];
  rates.forEach((rate, index) => {
    if (!index || hourOf(rate.name) - hourOf(rates[index - 1].name) > HOURS[period]) runs.push([]);
    runs.at(-1).push(rate);
  });
  const path = (run, share) => run.map((rate) => `${x(rate)},${y(share(rate))}`).join(" ");
  const band = (run) => `${path(run, (rate) => rate.high)} ${path([...run].reverse(), (rate) => rate.low)}`;
  const middle = rates.find((rate) => Math.abs(x(rate) - (left + right) / 2) < 16);
  const named = rates.length > 1 ? [[rates[0], "start"], [rates.at(-1), "end"]] : [];
  if (middle && (middle.name.length < 11 || !named.length)) named.push([middle, "middle"]);
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `Rate by ${period}` },
    ticks.map((tick) => [
      svg("line", { class: "grid", x1: left, x2: right, y1: y(tick), y2: y(tick) }),
      svg("text", { x: left - 6, y: y(tick) + 4, "text-anchor": "end" }, percent(tick, 1)),
    ]),
    runs.map((run) => [
      svg("polygon", { class: "band", points: band(run), fill: color, stroke: color, "stroke-width": run.length > 1 ? 0 : 8 }),
      svg("polyline", { class: "line", points: path(run, shareOf) }),
    ]),
    rates.map((rate) =>
      svg("circle", { cx: x(rate), cy: y(shareOf(rate)), r: rates.length > 50 ? 1.5 : 2.5 }, svg("title", {}, spelledOut(rate))),
    ),
    named.map(([rate, anchor]) => svg("text", { x: x(rate), y: height - 6, "text-anchor": anchor }, rate.name)),
  );
}
