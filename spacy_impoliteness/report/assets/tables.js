// The figures that a chart can't carry: comparisons, and what the labels say of the findings.

const table = (head, rows) =>
  el(
    "table",
    {},
    el("thead", {}, el("tr", {}, head.map((text) => el("th", { scope: "col" }, text)))),
    el("tbody", {}, rows.map(([name, ...cells]) => el("tr", {}, el("th", { scope: "row" }, el("bdi", {}, name)), cells.map((cell) => el("td", {}, cell))))),
  );

// Every unit stands side by side, since a gap by one may close or turn round by another.
function comparisonTable(points, baseline, measure, likely) {
  const rows = points
    .filter((point) => point !== baseline)
    .flatMap((point) =>
      [...UNITS].flatMap(([unit, unitName]) => {
        const [own, other] = [point, baseline].map((one) => rateOf(one, measure, unit, likely));
        if (!own || !other) return [];
        const [difference, ratio] = [differenceOf(own, other), ratioOf(own, other)];
        const signed = (value) => (value === -Infinity ? "−" : value > 0 ? "+" : "") + scaled(value, unit);
        const shown = (lead, range) => [el(difference.low > 0 || difference.high < 0 ? "b" : "span", {}, lead), " ", el("span", { class: "range" }, `(${range})`)];
        const cells = [
          shown(signed(difference.value) + (unit === "words" ? "" : " points"), `${signed(difference.low)} to ${signed(difference.high)}`),
          ratio ? shown(digits(ratio.value), `${digits(ratio.low)}–${digits(ratio.high)}`) : "–",
        ];
        return [[groupName(point.name), unitName, ...cells]];
      }),
    );
  return table(["Group", "Counted as", "Difference", "Ratio"], rows);
}

function accuracyTable(points, measure, likely) {
  const labelledOf = (point) => point.labelled[Number(likely)][measure.index];
  const hasAgreement = points.some((point) => labelledOf(point)?.agreement);
  const rows = points.map((point) => {
    const { labels = 0, precision = [], recall = [], agreement = null } = labelledOf(point) ?? {};
    const [twice, share, alpha] = agreement ?? [];
    return [
      point === DATA.whole[0] ? "All comments" : groupName(point.name),
      number(labels),
      ...[precision, recall].map((interval) => el("span", { class: "range" }, withRange(intervalFrom(interval)))),
      ...(hasAgreement ? [agreement ? `${figure(share)} of ${number(twice)}, α ${alpha?.toFixed(2) ?? "–"}` : "–"] : []),
    ];
  });
  return table(["Group", "Labels", "Precision", "Recall", ...(hasAgreement ? ["Coders agree"] : [])], rows);
}
