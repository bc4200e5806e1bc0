// Joins the rates, the charts and the comments. The label and group filters choose what the charts show.

const FAMILIES = [...new Set(DATA.measures.map((measure) => measure.component))];
const PLAIN_COLOR = "#b4c3dc";

const measuresOf = (component) => DATA.measures.filter((measure) => measure.component === component);
const chosenMeasure = () => DATA.measures[byId("label").value] ?? DATA.measures[0];
const measureColor = (measure) => COLORS.get(measure.label) ?? PLAIN_COLOR;

function rateOf(point, measure, name) {
  const [count, low, high] = point.cells[Number(byId("likely").checked)][DATA.measures.indexOf(measure)];
  return { name, count, total: point.total, low, high, color: measureColor(measure) };
}

function choose(filter, value) {
  byId(filter).value = value;
  if (filter === "label") byId("rule").value = "";
  update();
}

// A second click undoes the first.
const toggle = (filter, value, otherwise = "") => choose(filter, byId(filter).value === String(value) ? otherwise : value);

function fillCard(id, title, chart, notes) {
  byId(id).querySelector("h3").textContent = title;
  byId(id).querySelector(".chart").replaceChildren(...chart);
  byId(id).querySelector(".note").textContent = notes.filter(Boolean).join(" ");
}

function familyCard(component) {
  const measures = measuresOf(component);
  const rates = measures.map((measure) => rateOf(DATA.whole[0], measure, labelName(measure.label)));
  const lines = isAny(measures[0])
    ? [intervalOf(rates[0]), counted(rates[0].count, "comment")]
    : rates.slice(0, 3).map((rate) => `${percent(shareOf(rate))} ${rate.name.toLowerCase()}`);
  const figures = [
    isAny(measures[0]) && el("strong", {}, percent(shareOf(rates[0]))),
    el("span", { class: "note" }, lines.join("\n")),
  ];
  const attributes = {
    type: "button",
    class: "card family",
    "aria-pressed": component === chosenMeasure().component,
    click: () => choose("label", DATA.measures.indexOf(measures[0])),
  };
  return el("button", attributes, el("span", { class: "title" }, componentName(component)), figures);
}

function showLabels(chosen) {
  const measures = measuresOf(chosen.component);
  const rates = measures
    .filter((measure) => !isAny(measure))
    .map((measure) => ({
      ...rateOf(DATA.whole[0], measure, measureName(measure)),
      about: measure.about,
      chosen: measure === chosen,
      choose: () => toggle("label", DATA.measures.indexOf(measure), DATA.measures.indexOf(measures[0])),
    }));
  fillCard("by-label", `${componentName(chosen.component)} by label`, barChart(rates), [chosen.about || "Click a bar to see its comments."]);
}

// Sorted by the interval's lower end, so that one comment in a group of two doesn't lead the chart.
function showGroups(chosen) {
  const index = Number(byId("column").value);
  const { name, size, points } = DATA.columns[index];
  const rates = points.map((point) => {
    const value = JSON.stringify([index, point.name]);
    return { ...rateOf(point, chosen, groupName(point.name)), chosen: byId("group").value === value, choose: () => toggle("group", value) };
  });
  fillCard("by-group", `${measureName(chosen)} by ${name}`, barChart(rates.sort((a, b) => b.low - a.low)), [
    size > points.length && `The ${points.length} largest of ${number(size)} groups; a CSV report has them all.`,
  ]);
}

function showTimes(chosen) {
  const { column, period, size, undated, points } = DATA.time;
  const rates = points.map((point) => rateOf(point, chosen, point.name));
  const width = byId("by-time").querySelector(".chart").clientWidth;
  fillCard("by-time", `${measureName(chosen)} by ${period}`, rates.length ? [timeChart(rates, period, measureColor(chosen), width)] : [], [
    `From ${column}, in UTC${DATA.columns.length ? ", for all groups" : ""}.`,
    size > points.length && `The last ${number(points.length)} of ${counted(size, period)}.`,
    undated > 0 && `Left out: ${counted(undated, "comment")} with no readable time.`,
  ]);
}

function showRates() {
  if (byId("rates").hidden) return;
  const chosen = chosenMeasure();
  byId("families").replaceChildren(...FAMILIES.map(familyCard));
  showLabels(chosen);
  if (DATA.columns.length) showGroups(chosen);
  if (DATA.time) showTimes(chosen);
}

// The bars are drawn anew, so the keyboard's focus has to be put back.
function update() {
  const buttons = () => [...byId("rates").querySelectorAll("button")];
  const focused = buttons().indexOf(document.activeElement);
  showRates();
  buttons()[focused]?.focus();
  showComments();
}

function summary() {
  const skipped = DATA.statuses.filter(([status]) => status !== "ok").map(([status, count]) => `${number(count)} ${status.replaceAll("_", " ")}`);
  return [
    `${counted(DATA.analysed, "comment")} analysed.`,
    skipped.length > 0 && `Left out: ${skipped.join(", ")}.`,
    DATA.versions?.tree_rules === "off" && "Tree rules were off, so some findings are missed.",
  ];
}

function sampling() {
  const quota = number(DATA.quota);
  const drawn =
    `A sample of ${number(DATA.comments.length)} of ${number(DATA.analysed)}: for each rule, all its comments or ${quota} at random` +
    `${DATA.scores.length ? `; the ${quota} highest for each score` : ""}; and ${quota} at random from the whole scan.`;
  return [
    DATA.comments.length === DATA.analysed ? "Every analysed comment is here." : DATA.comments.length ? `${drawn} Filters search the sample; the rates count every comment.` : "The comments were left out of this report.",
    DATA.comments.some((comment) => comment.isCut) && `Comments over ${number(DATA.longest)} characters are cut at […].`,
    !DATA.hasText && "The scan left out the text, so only the matched words are shown.",
  ];
}

function provenance() {
  if (!DATA.versions) return [`From ${DATA.scan}, whose metadata file is missing.`];
  const parts = Object.entries({ ...DATA.versions.rule_sets, ...DATA.versions.models });
  const named = parts.map(([name, version]) => `${name} ${typeof version === "string" ? version : JSON.stringify(version)}`);
  return [`From ${DATA.scan}, scanned with spacy-impoliteness ${DATA.versions.package}.`, named.length > 0 && `Versions: ${named.join(", ")}.`];
}

for (const [id, sentences] of [["summary", summary()], ["sampling", sampling()], ["versions", provenance()]]) {
  byId(id).textContent = sentences.filter(Boolean).join(" ");
}
byId("likely").checked = DATA.likelyOnly;
byId("rates").hidden = !DATA.analysed || !DATA.measures.length;
byId("by-group").hidden = !DATA.columns.length;
byId("by-time").hidden = !DATA.time;
byId("column").hidden = DATA.columns.length < 2;
byId("column").append(...DATA.columns.map((column, index) => el("option", { value: index }, column.name)));
fillFilters();

for (const id of ["filters", "likely", "column"]) byId(id).addEventListener("input", update);
byId("filters").addEventListener("submit", (event) => event.preventDefault());
byId("clear").addEventListener("click", () => {
  byId("filters").reset();
  update();
});
byId("more").addEventListener("click", showMore);
window.addEventListener("resize", showRates);
update();
