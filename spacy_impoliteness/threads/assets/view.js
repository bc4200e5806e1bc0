const DESCRIPTIONS = new Map(DATA.descriptions);
const DEEPEST_INDENT = 8;

const swatch = (text, color, title = null) => el("span", { class: "chip", style: `background:${color}`, title }, text);

function riskMeter(post) {
  if (post.risk === null) return null;
  const percent = Math.round(100 * post.risk);
  const fill = `linear-gradient(90deg, var(${post.sour ? "--sour" : "--muted"}) ${percent}%, var(--line) 0)`;
  return el("span", { class: "risk" }, `risk ${post.risk.toFixed(2)}`, el("i", { style: `background:${fill}` }));
}

function postCard(post, indent, place) {
  const classes = `card post${post.sour ? " sour" : ""}${place ? " fork" : ""}`;
  const marks = post.cues.map(([tag, rule]) => ({ label: tag, title: `${tag} (${rule})` }));
  return el(
    "article",
    { class: classes, style: `margin-left:${22 * Math.min(indent, DEEPEST_INDENT)}px` },
    el(
      "header",
      {},
      post.author && el("b", {}, el("bdi", {}, post.author)),
      el("span", { class: "muted" }, el("bdi", {}, post.id ?? "no id"), place),
      post.turns && el("span", { class: "turn", tabindex: "-1" }, "Turns sour here"),
      post.tags.map((tag) => swatch(tag, colorOf(tag), DESCRIPTIONS.get(tag) ?? null)),
      riskMeter(post),
    ),
    post.status === "ok" ? highlighted(post.segments, marks) : el("p", { class: "note" }, labelName(post.status)),
    post.cut > 0 && el("p", { class: "note" }, `${counted(post.cut, "more character")} not shown`),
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
    return svg("rect", { x: at, y: 1 - height, width: 0.8, height, class: post.sour ? "sour" : null });
  });
  const viewBox = `0 0 ${Math.max(posts.length, 24)} 1`;
  return svg("svg", { class: "strip", viewBox, preserveAspectRatio: "none", "aria-hidden": "true" }, bars);
}

let nextTurn = 0;

function show(index) {
  const thread = DATA.threads[index];
  [...byId("threads").children].forEach((button, at) => button.setAttribute("aria-current", at === index));
  byId("posts").replaceChildren(el("div", {}, postCards(thread.posts)));
  byId("shown").textContent =
    thread.posts.length < thread.size
      ? `${number(thread.posts.length)} of ${counted(thread.size, "post")}, chosen around the sour ones`
      : counted(thread.size, "post");
  byId("next").hidden = !thread.turns;
  nextTurn = 0;
  window.scrollTo(0, 0);
}

byId("next").addEventListener("click", () => {
  const turns = document.querySelectorAll(".turn");
  const turn = turns[nextTurn++ % turns.length];
  turn?.focus({ preventScroll: true });
  turn?.closest(".post").scrollIntoView();
});

byId("summary").textContent =
  `${counted(DATA.posts, "post")} in ${counted(DATA.threadCount, "thread")}, ` +
  `tagged by ${DATA.trained ? "a trained model" : "cue rules"}. ` +
  (DATA.threads.length < DATA.threadCount
    ? `Showing the ${number(DATA.threads.length)} with the most sour posts.`
    : "Those with the most sour posts come first.");
byId("legend").append(...DATA.legend.map(([name, color]) => swatch(name, color)));
byId("threads").append(
  ...DATA.threads.map((thread, index) =>
    el(
      "button",
      { type: "button", click: () => show(index) },
      el("span", { dir: "auto" }, thread.title || "No text"),
      el(
        "span",
        { class: "note" },
        counted(thread.size, "post"),
        thread.turns ? `, turns sour in ${counted(thread.turns, "place")}` : ", stays calm",
      ),
      riskStrip(thread.posts),
    ),
  ),
);
if (DATA.threads.length) show(0);
else byId("next").hidden = true;
