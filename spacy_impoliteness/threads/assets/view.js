const DESCRIPTIONS = new Map(DATA.descriptions);
const DEEPEST_INDENT = 8;

const swatch = (text, color) => el("span", { class: "chip", style: `background:${color}` }, text);

function riskMeter(post) {
  if (post.risk === null) return null;
  const percent = Math.round(100 * post.risk);
  const fill = `linear-gradient(90deg, var(--${post.mood}) ${percent}%, var(--line) 0)`;
  return el("span", { class: "risk" }, `forecast risk ${post.risk.toFixed(2)}`, el("i", { style: `background:${fill}` }));
}

function turnBadge(post) {
  const hostile = post.tags.filter((tag) => DATA.hostile.includes(tag));
  const text = post.mood === "sour" ? `Turns sour here: ${hostile.join(", ")}` : "Forecast only: an attack may follow";
  return el("span", { class: "turn", tabindex: "-1" }, text);
}

function tagItem(post, tag) {
  const words = new Set(post.cues.flatMap(([own], index) => (own === tag ? wordsOf(post.segments, index) : [])));
  return el(
    "li",
    {},
    [swatch(tag, colorOf(tag)), " ", el("span", { class: "muted" }, DESCRIPTIONS.get(tag) ?? ""), " "],
    words.size ? [...words].map(quoted) : el("span", { class: "muted" }, "(By the model; no cue.)"),
  );
}

function postCard(post, indent, place) {
  const marks = post.cues.map(([tag, rule]) => ({ label: tag, title: `${tag} (${rule})` }));
  return el(
    "article",
    { class: `card post ${post.mood}${place ? " fork" : ""}`, style: `--indent:${Math.min(indent, DEEPEST_INDENT)}` },
    el(
      "header",
      {},
      post.author && el("b", {}, el("bdi", {}, post.author)),
      el("span", { class: "muted" }, el("bdi", {}, post.id ?? "no id"), place),
      post.turns && turnBadge(post),
      riskMeter(post),
    ),
    post.status === "ok" ? highlighted(post.segments, marks) : el("p", { class: "note" }, labelName(post.status)),
    post.isCut && el("p", { class: "note" }, "Cut at […] to its start and the words around its evidence."),
    el("ul", { class: "findings" }, post.tags.map((tag) => tagItem(post, tag))),
  );
}

// A chain of replies stays in one column. Only a fork indents.
function postCards(posts) {
  const replies = new Map();
  for (const post of posts) replies.set(post.parent, (replies.get(post.parent) ?? 0) + 1);
  const placed = new Map();
  return posts.map((post, at) => {
    const parent = placed.get(post.parent);
    const indent = parent ? parent.indent + (replies.get(post.parent) > 1) : 0;
    placed.set(post.number, { indent, id: post.id });
    let place = "";
    if (post.depth && !parent) place = `, at depth ${number(post.depth)}, below posts that are not shown`;
    else if (parent && posts[at - 1].number !== post.parent) place = `, replying to ${parent.id}`;
    return postCard(post, indent, place);
  });
}

function riskStrip(posts) {
  const bars = posts.map((post, at) => {
    const height = Math.max(post.risk ?? 0, 0.08);
    return svg("rect", { x: at, y: 1 - height, width: 0.8, height, class: post.mood });
  });
  const viewBox = `0 0 ${Math.max(posts.length, 24)} 1`;
  return svg("svg", { class: "strip", viewBox, preserveAspectRatio: "none", "aria-hidden": "true" }, bars);
}

let [shownThread, nextTurn] = [null, 0];

function show() {
  const thread = DATA.threads.find(({ key }) => key === viewOf().thread) ?? DATA.threads[0];
  if (!thread || thread === shownThread) return;
  [shownThread, nextTurn] = [thread, 0];
  [...byId("threads").children].forEach((button, at) => button.setAttribute("aria-current", DATA.threads[at] === thread));
  byId("threads").querySelector("[aria-current=true]").scrollIntoView({ block: "nearest" });
  byId("posts").replaceChildren(el("div", {}, postCards(thread.posts)));
  byId("shown").textContent =
    thread.posts.length < thread.size
      ? `${number(thread.posts.length)} of ${counted(thread.size, "post")}, chosen around the sour ones`
      : counted(thread.size, "post");
  byId("next").hidden = !thread.posts.some((post) => post.turns);
}

function choose(thread) {
  setView({ thread: thread.key });
  show();
  window.scrollTo(0, 0);
}

byId("next").addEventListener("click", () => {
  const turns = document.querySelectorAll(".turn");
  const turn = turns[nextTurn++ % turns.length];
  turn.focus({ preventScroll: true });
  turn.closest(".post").scrollIntoView();
});

function summary() {
  const sour = DATA.sourCount - DATA.threads.filter((thread) => thread.turns).length;
  const forecast = DATA.forecastCount - DATA.threads.filter((thread) => !thread.turns && thread.forecasts).length;
  const leftOut = DATA.threadCount - DATA.threads.length;
  return (
    `${counted(DATA.posts, "post")} in ${counted(DATA.threadCount, "thread")}, tagged by ${DATA.trained ? "a trained model" : "cue rules"}. ` +
    `Sour threads: ${number(DATA.sourCount)}; with only a forecast: ${number(DATA.forecastCount)}. Those with the most sour posts come first.` +
    (leftOut ? ` Left out: ${number(sour)} sour, ${number(forecast)} with a forecast and ${number(leftOut - sour - forecast)} calm; --max-threads shows more.` : "")
  );
}

const outcome = (thread) =>
  [thread.turns && `turns sour in ${counted(thread.turns, "place")}`, thread.forecasts && counted(thread.forecasts, "forecast")].filter(Boolean).join(", ");

byId("summary").textContent = summary();
byId("legend").append(...DATA.legend.map(([name, color]) => swatch(name, color)));
byId("threads").append(
  ...DATA.threads.map((thread) =>
    el(
      "button",
      { type: "button", click: () => choose(thread) },
      el("span", { dir: "auto" }, thread.title || "No text"),
      el("span", { class: "note" }, `${counted(thread.size, "post")}, ${outcome(thread) || "stays calm"}`),
      riskStrip(thread.posts),
    ),
  ),
);
followView(show);
