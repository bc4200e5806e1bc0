// The list of comments, and the filters on it.

const PAGE_SIZE = 50;
const NAMES = new Map([
  ["impoliteness_questions", "Questions"],
  ["impoliteness_question_uses", "Question uses"],
  ["score", "High scores"],
  ["prediction", "Predictions"],
]);
const THRESHOLDS = new Map(DATA.thresholds);

const componentName = (component) => NAMES.get(component) ?? labelName(component);
const scoreName = (column) => column.replace(/^score_/, "").replace(/^prob_/, "class ").replaceAll("_", " ");
const groupName = (group) => group || "(none)";
const isNeutral = (rule) => DATA.neutral.includes(rule.component);
const counts = (rule) => rule.certainty === "likely" || !byId("likely").checked;
const rulesOf = (comment) => comment.rules.map((index) => DATA.rules[index]).filter(counts);
const searchable = (text) => text.normalize("NFKC").toLowerCase().replaceAll("’", "'");

const isModels = (measure) => ["score", "prediction"].includes(measure.component);
const isAny = (measure) => measure.label === "any" && !isModels(measure);
const decidedOf = (comment) => comment.decided.map((index) => DATA.measures[index]);

function has(comment, measure) {
  if (isModels(measure)) return decidedOf(comment).includes(measure);
  const { component, label } = measure;
  return rulesOf(comment).some((rule) => rule.component === component && (label === "any" || rule.label === label));
}

function matchingComments() {
  const query = searchable(byId("search").value.trim());
  const [measure, rule] = [DATA.measures[byId("label").value], DATA.rules[byId("rule").value]];
  const [score, least] = [byId("score").value, Number(byId("least").value)];
  const [column, group] = byId("group").value ? JSON.parse(byId("group").value) : [];
  const scoreOf = (comment) => (score ? comment.scores[score] : Math.max(0, ...comment.scores));
  const matching = DATA.comments.filter((comment) => {
    comment.words ??= searchable(`${comment.id}\n${comment.segments.map(([text]) => text).join("")}`);
    return (
      comment.words.includes(query) &&
      (!measure || has(comment, measure)) &&
      (!rule || rulesOf(comment).includes(rule)) &&
      (column === undefined || comment.groups[column] === group) &&
      scoreOf(comment) >= least
    );
  });
  const isFlagged = (comment) => rulesOf(comment).some((found) => !isNeutral(found));
  if (score) return matching.sort((a, b) => scoreOf(b) - scoreOf(a));
  return [...matching.filter(isFlagged), ...matching.filter((comment) => !isFlagged(comment))];
}

function findingList(comment) {
  const rules = [...new Set(rulesOf(comment))].sort((a, b) => isNeutral(a) - isNeutral(b));
  return el(
    "ul",
    { class: "findings" },
    rules.map((rule) =>
      el(
        "li",
        { title: componentName(rule.component) },
        chip(rule.label),
        " ",
        el("span", { class: isNeutral(rule) ? "muted" : null }, rule.reason),
        " ",
        el("span", { class: "source" }, el("code", {}, rule.id), ` · ${rule.certainty}`),
      ),
    ),
    comment.more > 0 && el("li", { class: "muted" }, `${number(comment.more)} more findings of these rules are not marked.`),
  );
}

function commentCard(comment) {
  const marks = comment.rules.map((index, place) => {
    const rule = DATA.rules[index];
    const score = comment.spanScores[place] === null ? "" : ` Score ${comment.spanScores[place].toFixed(2)}.`;
    return counts(rule) && { label: rule.label, faint: isNeutral(rule), title: `${labelName(rule.label)}: ${rule.reason}${score}` };
  });
  const about = [comment.id, ...comment.groups, comment.day].filter(Boolean);
  const scores = comment.scores.map((value, index) => {
    const isHigh = decidedOf(comment).some(({ component, label }) => `${component === "score" ? "score" : "prob"}_${label}` === DATA.scores[index]);
    return value !== null && el("span", { class: isHigh ? "high" : null }, `${scoreName(DATA.scores[index])} ${value.toFixed(2)}`);
  });
  return el(
    "article",
    { class: "card comment" },
    el(
      "div",
      {},
      highlighted(comment.segments, marks),
      el(
        "p",
        { class: "note about" },
        about.map((text) => el("bdi", {}, text)),
        el("span", { class: "scores" }, scores),
      ),
    ),
    findingList(comment),
  );
}

let unshown = [];

function showMore() {
  byId("comments").append(...unshown.splice(0, PAGE_SIZE).map(commentCard));
  byId("more").hidden = !unshown.length;
}

function showComments() {
  unshown = matchingComments();
  byId("matches").textContent = `${number(unshown.length)} of ${number(DATA.comments.length)} match`;
  byId("comments").replaceChildren(...(unshown.length ? [] : [el("p", { class: "card muted" }, "No comment matches.")]));
  showMore();
}

function fillFilters() {
  const option = (value, ...text) => el("option", { value }, ...text);
  const grouped = (items, sectionOf, nameOf) =>
    [...new Set(items.map(sectionOf))].map((section) =>
      el("optgroup", { label: section }, items.map((item, index) => sectionOf(item) === section && option(index, nameOf(item)))),
    );
  const sectionOf = (item) => componentName(item.component);
  const ruleName = (rule) => {
    const shown = DATA.comments.filter((comment) => comment.rules.some((index) => DATA.rules[index] === rule)).length;
    return `${rule.id} (${shown < rule.comments ? `${number(shown)} of ` : ""}${number(rule.comments)})`;
  };
  byId("label").append(option("", "All labels"), ...grouped(DATA.measures, sectionOf, measureName));
  byId("rule").append(option("", "All rules"), ...grouped(DATA.rules, sectionOf, ruleName));
  byId("score").append(option("", "Any score"), ...DATA.scores.map((column, index) => option(index, scoreName(column))));
  byId("group").append(
    option("", "All groups"),
    ...DATA.columns.map((column, index) => {
      const groups = new Set([...column.points.map((point) => point.name), ...DATA.comments.map((comment) => comment.groups[index])]);
      return el("optgroup", { label: column.name }, [...groups].sort().map((group) => option(JSON.stringify([index, group]), groupName(group))));
    }),
  );
  byId("score-filter").hidden = !DATA.scores.length;
  byId("group").hidden = !DATA.columns.length;
}

function measureName({ component, label }) {
  if (component === "score") return `${labelName(label)} score${THRESHOLDS.has(label) ? ` ≥ ${THRESHOLDS.get(label)}` : ""}`;
  if (component === "prediction") return `Predicted ${label}`;
  return label === "any" ? componentName(component) : labelName(label);
}
