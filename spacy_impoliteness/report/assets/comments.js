// The list of comments. `view` is what `currentView` gives.

const PAGE_SIZE = 50;
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

const scoreName = (column) =>
  column.replace(/^span_score_/, "learned ").replace(/^score_/, "").replace(/^prob_/, "class ").replace("impoliteness_", "").replaceAll("_", " ");
const isNeutral = (rule) => DATA.neutral.includes(rule?.component);
const counts = (rule, view) => rule.certainty === "likely" || !view.likely;
const searchable = (text) => text.normalize("NFKC").toLowerCase().replaceAll("’", "'");
const textOf = (comment) => comment.segments.map(([text]) => text).join("");

// Each is {label, rule, score, agrees}, where a learned span has no `rule`; or null if the view leaves it out.
const findingsOf = (comment, view) =>
  comment.findings.map((finding) => {
    const rule = DATA.rules[finding.rule];
    return rule && !counts(rule, view) ? null : { ...finding, rule, label: rule?.label ?? finding.label };
  });

const isFlagged = (comment, view) => findingsOf(comment, view).some((finding) => finding && !isNeutral(finding.rule));

function matchingComments(view) {
  const query = searchable(view.search.trim());
  const scoreOf = (comment) => (view.score < 0 ? Math.max(0, ...comment.scores) : comment.scores[view.score]);
  const matching = DATA.comments.filter((comment) => {
    comment.words ??= searchable([comment.id, ...comment.groups, textOf(comment)].join("\n"));
    return (
      comment.words.includes(query) &&
      (!view.measure || comment.measures[Number(view.likely)].includes(view.measure.index)) &&
      (!view.rule || comment.findings.some((finding) => DATA.rules[finding.rule] === view.rule)) &&
      (!view.group || comment.groups[DATA.columns.indexOf(view.column)] === view.group.name) &&
      scoreOf(comment) >= view.least
    );
  });
  if (view.score >= 0) return matching.sort((a, b) => scoreOf(b) - scoreOf(a));
  const flagged = new Set(matching.filter((comment) => isFlagged(comment, view)));
  return [...flagged, ...matching.filter((comment) => !flagged.has(comment))];
}

function findingItem({ label, rule, score, agrees }, words) {
  const source = rule
    ? [el("code", {}, rule.id), ` · ${rule.certainty}`, score !== null && ` · score ${score.toFixed(2)}`]
    : [`learned · ${score.toFixed(2)} · `, agrees ? [el("code", {}, agrees), " agrees"] : "no rule agrees"];
  return el(
    "li",
    { class: isNeutral(rule) ? "muted" : null },
    [chip(label), " ", quoted(words), rule && `${rule.reason} `],
    el("span", { class: "source" }, source),
  );
}

function commentCard(comment, view) {
  const findings = findingsOf(comment, view);
  const marks = findings.map(
    (found) => found && { label: found.label, title: labelName(found.label), kind: found.rule ? (isNeutral(found.rule) ? "faint" : "") : "learned" },
  );
  const high = comment.measures[0].map((index) => DATA.measures[index]).filter(({ component }) => ["score", "prediction"].includes(component));
  const scores = comment.scores.map((value, index) => {
    const isHigh = high.some(({ component, label }) => `${component === "score" ? "score" : "prob"}_${label}` === DATA.scores[index]);
    return value !== null && el("span", { class: isHigh ? "high" : null }, `${scoreName(DATA.scores[index])} ${value.toFixed(2)}`);
  });
  const items = (neutral) =>
    findings.map((found, index) => found && isNeutral(found.rule) === neutral && findingItem(found, wordsOf(comment.segments, index)));
  const isUnexplained = high.some(({ component }) => component === "score") && !isFlagged(comment, view);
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
        [comment.id, ...comment.groups, comment.day].filter(Boolean).map((text) => el("bdi", {}, text)),
        el("span", { class: "scores" }, scores),
      ),
    ),
    el(
      "ul",
      { class: "findings" },
      [items(false), items(true)],
      comment.more > 0 && el("li", { class: "muted" }, `${number(comment.more)} more findings of these kinds are not marked.`),
      isUnexplained && el("li", { class: "muted" }, "No finding backs the high score. ", el("code", {}, "impoliteness explain"), " names the words that raised it."),
    ),
  );
}

function listingNote(view, matching) {
  const quota = view.group ? DATA.groupQuota : DATA.quota;
  if (view.score < 0 || !matching || DATA.comments.length === DATA.analysed) return "";
  const whose = view.group ? "this group's" : "the scan's";
  return quota ? `The page holds ${whose} ${number(quota)} highest by this score. Below those, it has only a sample.` : `The page may lack ${whose} highest.`;
}

function showComments(view) {
  const matching = matchingComments(view);
  const showMore = () => {
    const shown = byId("comments").querySelectorAll("article").length;
    byId("comments").append(...matching.slice(shown, shown + PAGE_SIZE).map((comment) => commentCard(comment, view)));
    byId("more").hidden = shown + PAGE_SIZE >= matching.length;
  };
  byId("matches").textContent = `${number(matching.length)} of ${number(DATA.comments.length)} match`;
  byId("highest").textContent = listingNote(view, matching.length);
  byId("comments").replaceChildren(...(matching.length ? [] : [el("p", { class: "card muted" }, "No comment matches.")]));
  byId("more").onclick = showMore;
  byId("save-comments").onclick = () => saveComments(matching, view);
  showMore();
}

// A cell that a spreadsheet would run gets an apostrophe, and the byte-order mark tells Excel that this is UTF-8.
function saveComments(comments, view) {
  const cell = (value) => {
    const text = String(value ?? "").replace(/[\0-\x08\x0b-\x1f\x7f-\x9f]/g, " ");
    return `"${FORMULA.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
  };
  const header = ["id", ...DATA.columns.map((column) => column.name), "day", "text", "findings", "learned", ...DATA.scores];
  const rows = comments.map((comment) => {
    const findings = findingsOf(comment, view);
    const named = (isRule) =>
      findings.flatMap((found, index) => (found && Boolean(found.rule) === isRule ? `${found.label} (${found.rule?.id ?? found.score.toFixed(2)}): ${wordsOf(comment.segments, index)}` : []));
    return [comment.id, ...comment.groups, comment.day, textOf(comment), named(true).join(" | "), named(false).join(" | "), ...comment.scores];
  });
  download("comments.csv", "text/csv", `\ufeff${[header, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`);
}
