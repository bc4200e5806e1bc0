// Joins the rates, the charts and the comments. All that is shown, the controls too, follows from the address.

const FAMILIES = [...new Set(DATA.measures.map((measure) => measure.family))];
const PLAIN_COLOR = "#b4c3dc";

const measuresOf = (family) => DATA.measures.filter((measure) => measure.family === family);
const measureOfRule = (rule) => DATA.measures.find(({ component, label }) => component === rule.component && label === rule.label);
const sentences = (...parts) => parts.flat().filter(Boolean).join(" ");

// What the address names that this page lacks is ignored.
function currentView() {
  const asked = viewOf();
  const likely = asked.likely ? asked.likely === "1" : DATA.likelyOnly;
  const rule = DATA.rules.find((one) => one.id === asked.rule && counts(one, { likely }));
  const measure = rule ? measureOfRule(rule) : DATA.measures.find((one) => one.key === asked.label);
  const column = DATA.columns.find((one) => one.name === asked.column) ?? DATA.columns[0];
  const pointNamed = (name) => column?.points.find((point) => point.name === name);
  const group = pointNamed(asked.group);
  return {
    likely,
    rule,
    measure,
    charted: measure ?? DATA.measures[0],
    column,
    group,
    scope: group ?? DATA.whole[0],
    baseline: pointNamed(asked.against) ?? (column === DATA.columns[0] ? pointNamed(DATA.against) : null) ?? column?.points[0],
    unit: UNITS.has(asked.unit) ? asked.unit : [...UNITS.keys()][0],
    search: asked.search ?? "",
    score: DATA.scores.indexOf(asked.score),
    least: Number(asked.least) || 0,
  };
}

// The bars are drawn anew, so the keyboard's focus has to be put back.
function change(changes, options) {
  const [card, key] = [document.activeElement.closest("[id]"), document.activeElement.dataset.key];
  setView({ ...viewOf(), ...changes }, options);
  show();
  [...(card?.querySelectorAll("[data-key]") ?? [])].find((button) => button.dataset.key === key)?.focus();
  if (byId("list").getBoundingClientRect().top < 0) byId("list").scrollIntoView();
}

const chooseMeasure = (measure) => change({ label: measure?.key, rule: null });
const isCorrected = (measure, view) => Boolean(rateOf(DATA.whole[0], measure, "corrected", view.likely));
// Only the measures that were labelled have corrected rates, and only by group.
const unitOf = (view, canCorrect) => (view.unit === "corrected" && !canCorrect ? "comments" : view.unit);
const inScope = (view) => (view.group ? ` in ${groupName(view.group.name)}` : "");

function namedRate(point, measure, unit, view, more) {
  const rate = rateOf(point, measure, unit, view.likely);
  return rate ? [{ ...rate, color: COLORS.get(measure.label) ?? PLAIN_COLOR, ...more }] : [];
}

function fillCard(id, title, content, ...notes) {
  byId(id).querySelector("h3").textContent = title;
  byId(id).querySelector(".content").replaceChildren(...content);
  byId(id).querySelector(".note").textContent = sentences(notes);
}

function fillChart(id, title, rates, view, [onPage, inFile], ...notes) {
  const caption = rates.length && `${UNITS.get(rates[0].unit)}${view.likely && rates[0].unit !== "corrected" ? ", likely ones only" : ""}, with 95% intervals.`;
  fillCard(id, title, rates.length ? onPage(rates) : [], caption, ...notes);
  Object.assign(byId(id).querySelector(".save"), { hidden: !rates.length, onclick: () => saveChart(title, caption, inFile(rates)) });
}

function familyCard(family, view) {
  const [measures, isChosen] = [measuresOf(family), view.measure?.family === family];
  const rateBy = (measure, unit) => rateOf(view.scope, measure, unit, view.likely);
  const found = (measure) => rateBy(measure, unitOf(view, false));
  const lead = measures[0].isTotal && (rateBy(measures[0], view.unit) ?? found(measures[0]));
  const basis = lead && {
    corrected: () => `corrected by ${lead.basis}\n${figure(found(measures[0]).value)} found`,
    words: () => "found per 10,000 words",
    comments: () => `found in ${lead.basis}`,
  }[lead.unit]();
  const lines = lead
    ? [rangeOf(lead), basis]
    : measures.slice(0, 3).flatMap((measure) => (found(measure) ? `${figure(found(measure).value, found(measure).unit)} ${labelName(measure.label).toLowerCase()}` : []));
  return el(
    "button",
    { type: "button", class: "card family", "data-key": family, "aria-pressed": isChosen, click: () => chooseMeasure(isChosen ? null : measures[0]) },
    el("span", { class: "title" }, familyName(family)),
    lead && el("strong", {}, figure(lead.value, lead.unit)),
    el("span", { class: "note" }, lines.join("\n")),
  );
}

function showLabels(view) {
  const measures = measuresOf(view.charted.family);
  const rates = measures
    .filter((measure) => !measure.isTotal)
    .flatMap((measure) => {
      const chosen = measure === view.measure;
      const choose = () => chooseMeasure(chosen ? measures.find((one) => one.isTotal) : measure);
      return namedRate(view.scope, measure, unitOf(view, false), view, { name: measureName(measure).replace(" (learned)", ""), chosen, choose });
    });
  fillChart("by-label", `${familyName(view.charted.family)} by label${inScope(view)}`, rates, view, [barChart, barFigure], view.measure?.about);
}

function showGroups(view) {
  const { name, size, points } = view.column;
  const unit = unitOf(view, isCorrected(view.charted, view));
  const rates = points.flatMap((point) => {
    const chosen = point === view.group;
    return namedRate(point, view.charted, unit, view, { name: groupName(point.name), chosen, choose: () => change({ group: chosen ? null : point.name }) });
  });
  fillChart(
    "by-group",
    `${measureName(view.charted)} by ${name}`,
    rates.sort((a, b) => b.low - a.low),
    view,
    [barChart, barFigure],
    "Sorted by the interval's lower end, so that a small group can't lead by chance.",
    rates.length < points.length && `Left out: ${counted(points.length - rates.length, "group")} with no ${unit === "words" ? "words" : "labels"}.`,
    size > points.length && `The ${points.length} largest of ${number(size)} groups; a CSV report has them all.`,
  );
}

function showTimes(view) {
  const { column, period, size, undated, points } = DATA.time;
  const width = byId("by-time").querySelector(".content").clientWidth;
  const figures = (rates) => el("details", { class: "controls" }, el("summary", {}, "Figures"), table([labelName(period), "Rate"], rates.map((rate) => [rate.name, spelledOut(rate)])));
  fillChart(
    "by-time",
    `${measureName(view.charted)} by ${period}${view.group ? ", in all groups" : ""}`,
    points.flatMap((point) => namedRate(point, view.charted, unitOf(view, false), view, { name: point.name })),
    view,
    [(rates) => [timeChart(rates, period, width), figures(rates)], (rates) => timeChart(rates, period, 640)],
    `From ${column}, in UTC.`,
    size > points.length && `The last ${number(points.length)} of ${counted(size, period)}.`,
    undated > 0 && `Left out: ${counted(undated, "comment")} with no readable time.`,
  );
}

function showTables(view) {
  const { charted, baseline, likely } = view;
  const points = view.column?.points ?? [];
  byId("comparison").hidden = points.length < 2;
  if (points.length > 1) {
    fillCard(
      "comparison",
      `${measureName(charted)}: each group against ${groupName(baseline.name)}`,
      [comparisonTable(points, baseline, charted, likely)],
      "Bold where the difference's 95% interval excludes 0. Of many comparisons, one in twenty does so by chance.",
      DATA.cluster ? `Comments are clustered by ${DATA.cluster}.` : "Comments count as independent, which overstates gaps where they share threads or authors: pass --cluster.",
    );
  }
  byId("accuracy").hidden = !DATA.whole[0].labelled[0][charted.index];
  fillCard(
    "accuracy",
    `${measureName(charted)}: the findings against the labels`,
    [accuracyTable([DATA.whole[0], ...points], charted, likely)],
    "Precision is the share of flagged comments that are right, and recall the share of real cases that are flagged. Both are weighted to the whole scan.",
  );
}

function showRates(view) {
  if (byId("rates").hidden) return;
  byId("scope").textContent = `Rates of ${view.group ? "the" : "all"} ${counted(view.scope.comments, "analysed comment")}${inScope(view)}.`;
  byId("families").replaceChildren(...FAMILIES.map((family) => familyCard(family, view)));
  showLabels(view);
  if (view.column) showGroups(view);
  if (DATA.time) showTimes(view);
  showTables(view);
}

function fillMenu(id, chosen, ...options) {
  byId(id).replaceChildren(...options.flat());
  byId(id).value = chosen ?? "";
}

function showControls(view) {
  const option = (value, text) => el("option", { value }, text);
  const grouped = (items, sectionOf, optionOf) =>
    [...new Set(items.map(sectionOf))].map((section) => el("optgroup", { label: familyName(section) }, items.filter((item) => sectionOf(item) === section).map(optionOf)));
  const ruleOption = (rule) => option(rule.id, `${rule.id} (${rule.held < rule.comments ? `${number(rule.held)} of ` : ""}${number(rule.comments)})`);
  // A group's name may be empty, as the value for no choice is.
  const groups = () => (view.column?.points ?? []).map(({ name }) => name).sort().map((name) => option(`=${name}`, groupName(name)));
  fillMenu("label", view.measure?.key, option("", "All labels"), grouped(DATA.measures, (one) => one.family, (one) => option(one.key, measureName(one))));
  fillMenu("rule", view.rule?.id, option("", "All rules"), grouped(DATA.rules.filter((rule) => counts(rule, view)), (rule) => rule.component, ruleOption));
  fillMenu("group", view.group && `=${view.group.name}`, option("", "All groups"), groups());
  fillMenu("against", `=${view.baseline?.name}`, groups());
  fillMenu("column", view.column?.name, DATA.columns.map(({ name }) => option(name, name)));
  fillMenu("score", DATA.scores[view.score], option("", "Any score"), DATA.scores.map((column) => option(column, scoreName(column))));
  fillMenu("unit", view.unit, [...UNITS].map(([unit, name]) => option(unit, name)));
  byId("likely").checked = view.likely;
  if (byId("search").value !== view.search) byId("search").value = view.search;
  if (Number(byId("least").value) !== view.least) byId("least").value = view.least;
  byId("filtered").textContent = sentences(
    view.likely && "Likely findings only.",
    view.measure && `Label: ${measureName(view.measure)}.`,
    view.rule && `Rule: ${view.rule.id}.`,
    view.group && `Group: ${groupName(view.group.name)}.`,
    view.search && `Search: ${view.search}.`,
    (view.score >= 0 || view.least > 0) && `By ${scoreName(DATA.scores[view.score] ?? "any")} score, from ${view.least}.`,
  );
}

function show() {
  const view = currentView();
  showControls(view);
  showRates(view);
  showComments(view);
}

function sampling() {
  if (DATA.comments.length === DATA.analysed) return "Every analysed comment is here.";
  if (!DATA.comments.length) return "The comments were left out of this report.";
  const [quota, hasScores] = [number(DATA.quota), DATA.scores.length > 0];
  return (
    `A sample of ${number(DATA.comments.length)} of ${number(DATA.analysed)}: for each rule, all its comments or ${quota} at random; ` +
    (hasScores ? `the ${quota} highest for each score; ` : "") +
    (DATA.columns.length && DATA.groupQuota ? `${DATA.groupQuota} of each charted group${hasScores ? ", and as many of its highest" : ""}; ` : "") +
    `and ${quota} at random from the whole scan. Filters search the sample; the rates count every comment.`
  );
}

const skipped = DATA.statuses.filter(([status]) => status !== "ok").map(([status, count]) => `${number(count)} ${status.replace("_english", " English").replaceAll("_", " ")}`);
byId("summary").textContent = sentences(
  `${counted(DATA.analysed, "comment")} analysed.`,
  skipped.length > 0 && `Left out: ${skipped.join(", ")}.`,
  DATA.treeRules === "off" && "Tree rules were off, so some findings are missed.",
);
byId("sampling").textContent = sentences(
  sampling(),
  DATA.comments.some((comment) => comment.isCut) && `Comments over ${number(DATA.longest)} characters are cut at […].`,
  !DATA.hasText && "The scan has no text, so only the matched words are shown.",
  DATA.comments.some((comment) => comment.findings.some((finding) => finding.label)) && "A rule's words are highlighted, and a learned span's underlined.",
);
byId("methods").textContent = DATA.methods;
byId(DATA.hasLabels ? "unlabelled" : "labelled").hidden = true;
byId("rates").hidden = !DATA.analysed || !DATA.measures.length;
byId("by-group").hidden = byId("group").hidden = !DATA.columns.length;
byId("by-time").hidden = !DATA.time;
byId("column").hidden = DATA.columns.length < 2;
byId("unit").hidden = UNITS.size < 2;
byId("score-filter").hidden = !DATA.scores.length;
for (const rule of DATA.rules) rule.held = 0;
for (const comment of DATA.comments) for (const rule of new Set(comment.findings.map((finding) => DATA.rules[finding.rule]))) if (rule) rule.held++;

const CHANGES = {
  label: (value) => ({ label: value || null, rule: null }),
  rule: (value) => ({ rule: value || null, label: (value ? measureOfRule(DATA.rules.find((rule) => rule.id === value)) : currentView().measure)?.key }),
  group: (value) => ({ group: value ? value.slice(1) : null }),
  against: (value) => ({ against: value.slice(1) }),
  column: (value) => ({ column: value, group: null, against: null }),
  score: (value) => ({ score: value || null }),
  unit: (value) => ({ unit: value }),
  likely: () => ({ likely: Number(byId("likely").checked) }),
};
for (const [id, changesOf] of Object.entries(CHANGES)) byId(id).addEventListener("change", () => change(changesOf(byId(id).value)));
// All that is typed into one box is one step for Back.
for (const id of ["search", "least"]) byId(id).addEventListener("input", () => change({ [id]: byId(id).value }, { isStep: !(id in viewOf()) }));
byId("clear").addEventListener("click", () => change({ label: null, rule: null, group: null, score: null, search: null, least: null }));

let shownWidth = window.innerWidth;
window.addEventListener("resize", () => {
  if (DATA.time && !byId("rates").hidden && shownWidth !== window.innerWidth) showTimes(currentView());
  shownWidth = window.innerWidth;
});
followView(show);
