// The measures, and their rates. A rate is {value, low, high, basis, unit}, where `basis` says what was counted.

const NAMES = new Map([
  ["impoliteness_questions", "Questions"],
  ["impoliteness_question_uses", "Question uses"],
  ["learned_tone_policing", "Learned tone policing"],
  ["learned_impoliteness_formulae", "Learned formulae"],
  ["impoliteness_spans", "Other learned spans"],
  ["score", "High scores"],
  ["prediction", "Predictions"],
]);
const THRESHOLDS = new Map(DATA.thresholds);
const UNITS = new Map(
  [
    DATA.hasLabels && ["corrected", "Corrected by labels"],
    ["comments", "Comments with a finding"],
    DATA.hasWords && ["words", "Findings per 10,000 words"],
  ].filter(Boolean),
);

DATA.measures.forEach((measure, index) => Object.assign(measure, { index, key: `${measure.component}.${measure.label}` }));

const familyName = (family) => NAMES.get(family) ?? labelName(family);
const groupName = (group) => group || "(none)";

function measureName({ component, label, family, isTotal }) {
  if (component === "score") return `${labelName(label)} score${THRESHOLDS.has(label) ? ` ≥ ${THRESHOLDS.get(label)}` : ""}`;
  if (component === "prediction") return `Predicted ${label}`;
  return isTotal ? familyName(family) : labelName(label) + (component === "impoliteness_spans" ? " (learned)" : "");
}

const intervalFrom = ([value, low, high], unit) => (value === undefined ? null : { value, low, high: high ?? Infinity, unit });

// Null where the point has no words, or no labels.
function rateOf(point, measure, unit, likely) {
  const [count, share, low, high, findings, ...perWords] = point.cells[Number(likely)][measure.index];
  const labelled = point.labelled[Number(likely)][measure.index];
  const [interval, basis] = {
    comments: [[share, low, high], `${number(count)} of ${number(point.comments)}`],
    words: [perWords, `${number(findings)} in ${counted(point.words, "word")}`],
    corrected: [labelled?.rate ?? [], counted(labelled?.labels ?? 0, "label")],
  }[unit];
  return interval.length ? { ...intervalFrom(interval, unit), basis } : null;
}

function digits(value) {
  if (!Number.isFinite(value)) return "∞";
  const most = Math.abs(value) < 10 ? 2 : Math.max(3, Math.ceil(Math.log10(Math.abs(value))));
  return value.toLocaleString("en-US", { maximumSignificantDigits: most }).replace("-", "−");
}

const scaled = (value, unit) => digits(unit === "words" ? value : 100 * value);
const figure = (value, unit) => scaled(value, unit) + (unit === "words" ? "" : "%");
const rangeOf = (rate) => `${scaled(rate.low, rate.unit)}–${figure(rate.high, rate.unit)}`;
const withRange = (rate) => (rate ? `${figure(rate.value, rate.unit)} (${rangeOf(rate)})` : "–");

// These two are those of intervals.py, so that a reader can compare any pair of groups.
function differenceOf(first, second) {
  const value = first.value - second.value;
  return {
    value,
    low: value - Math.hypot(first.value - first.low, second.high - second.value),
    high: value + Math.hypot(first.high - first.value, second.value - second.low),
  };
}

function ratioOf(first, second) {
  const least = (a, b) => {
    const [product, near] = [a.value * b.value, a.low * (2 * a.value - a.low)];
    if (!near || b.high === Infinity) return 0;
    return near / (product + Math.sqrt(Math.max(product ** 2 - near * b.high * (2 * b.value - b.high), 0)));
  };
  if (!first.value && !second.value) return null;
  return { value: first.value / second.value, low: least(first, second), high: 1 / least(second, first) };
}

function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
