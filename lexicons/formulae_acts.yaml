# What the impoliteness formulae say: verdicts, shortcomings, brush-offs and harms. Model-written.
version: 1

contribution: [comment, comments, post, posts, reply, replies, response, responses, answer, answers, argument,
  arguments, point, points, statement, statements, claim, claims, assertion, assertions, opinion, opinions, view, views,
  idea, ideas, logic, reasoning, analogy, analogies, comparison, example, examples, question, questions, theory,
  premise, position, suggestion, proposal, remark, remarks, rant, rants, take, analysis, conclusion, assumption,
  assumptions, excuse, excuses, sentence, paragraph, thread, article, column, editorial, edit, edits, code, patch,
  design, rebuttal, definition, explanation, attempt, accusation, accusations, beliefs, thinking, rhetoric, source,
  sources, story, solution, piece, headline, letter, essay, report, plan, decision, feature, change, request, policy,
  assessment, metaphor, strawman, straw man, stance, interpretation, notion, objection, criticism, tweet, joke, cmv,
  conspiracy theory, words, wording, writing, posting, postings, arguement, comeback, retort, speculation,
  generalization, generalizations, hypothetical, hypothesis, narrative, propaganda, perspective, viewpoint, worldview,
  mindset, mentality, approach, reaction, complaint, complaints, theories, conclusions, comparisons, suggestions,
  implementation, software, ui, ux, documentation, meme, title, math, understanding, advice, concept, thought, thoughts,
  observation, observations, presumption, presumptions, proclamation, rebuke, contribution, contributions, ideology,
  belief, tactic, tactics, scenario, equivalence, equivalency, oversimplification, simplification, misreading,
  statistic, stats, evidence, defense, defence, justification, reason, reasons, attack, attacks, insult, insults,
  allegation, allegations, diatribe, screed, tirade, commentary, critique, review, summary, judgement, judgment,
  fallacy, fantasy, platitudes, message, messages, revert, discussion, debate, description, characterization,
  implication, insinuation, speech, agenda, lie, lies, effort, essays, paper, version, sentences, proposals, actions,
  behavior, behaviour, sentiment, argumentation, grammar, spelling, phrasing, quip, quips, formulation, ploy,
  "talking (point | points)", spiel]
rubbish: [nonsense, bullshit, bull shit, bs, horseshit, horse shit, bullcrap, crap, garbage, rubbish, trash, drivel,
  tripe, hogwash, baloney, bollocks, balderdash, poppycock, claptrap, codswallop, malarkey, twaddle, gibberish, bunk,
  manure, word salad, idiocy, stupidity, lunacy, dreck, blather, bullshittery, babble, piffle, bilge, hooey, malarky,
  sophistry, hot air, tosh, guff, sludge, gobbledygook, mumbo jumbo, verbal diarrhea, bull crap, bull poo, bulshit,
  horse crap, horse manure, horsecrap, hokum, bunkum, flapdoodle, gobbledegook, psychobabble, pablum, ramblings,
  rantings, ravings, absurdity, foolishness, silliness, inanity, mental gymnastics, dribble, flimflam, garble, bollox,
  dogshit, excrement, incoherence, blathering, demagoguery, ridiculousness, quackery, dross, jibberish, doublespeak,
  illogic, bull fucking shit]
worthless_quality: [stupid, dumb, idiotic, moronic, imbecilic, retarded, braindead, brain dead, asinine, inane,
  ignorant, clueless, delusional, foolish, daft, pathetic, pitiful, worthless, ridiculous, ludicrous, laughable, absurd,
  preposterous, nonsensical, incoherent, vapid, vacuous, fatuous, brainless, mindless, stupider, dumber, half assed,
  half baked, "full of (shit | crap)", stupid ass, batshit, farcical, risible, puerile, unhinged, deranged, harebrained,
  hare brained, boneheaded, witless, warped, bigoted, ill informed, piss poor, cockamamie, drivelling, rediculous,
  sophomoric, "ass (backward | backwards)", cretinous]
# Blunt of the addressee's own work, but mild or sympathetic elsewhere.
poor_quality: [terrible, horrible, awful, atrocious, useless, pointless, meaningless, silly, lame, shit, shitty, crappy,
  disgusting, despicable, vile, dishonest, embarrassing, naive, arrogant, hypocritical, disingenuous, obtuse, lazy,
  weak, cringe, cringy, irrational, illogical, baseless, uninformed, incomprehensible, unreadable, unusable, abysmal,
  appalling, horrendous, shameful, bizarre, sloppy, shallow, childish, juvenile, infantile, immature, insane, crazy,
  petty, trite, stale, empty, feeble, flimsy, bogus, crummy, lousy, deplorable, grotesque, hateful, simplistic,
  contrived, twisted, sanctimonious, pretentious, smug, hysterical, paranoid, unfounded, groundless, cringeworthy,
  tiresome, outlandish, disgraceful, repugnant, sickening, nauseating, racist, sexist, fucked up, fallacious, tired,
  misguided, deceitful, deceptive, inadequate, libelous, slanderous, mendacious, superficial]
harsh_verdict: [$worthless_quality, $poor_quality, $rubbish]
# What follows "is" in a verdict, after any milder words: "wrong, unfair and utterly absurd".
verdict_lead_in: ["$intensifier{0,3} (!$negator $any_modifier (, | ,? and) $intensifier?){0,2}"]
worthless_thing:
  - ((a | one) _? (load | pile | bunch | crock | heap | lot) of | full of | some | such)? $any_modifier? $rubbish !$any_modifier
  - (a | an) ($utter | flat out | straight up)? $expletive? (joke | mess | disgrace | lie | farce | disaster | embarrassment | train wreck | dumpster fire) !$any_modifier
  - (a | one) _? (load | pile | crock) of (shit | bull | lies)
spout: [spout, spouts, spouting, spew, spews, spewing, spewed, peddle, peddling, regurgitate, regurgitating, parroting, blather, blathering,
  babbling, blabbering, vomiting]
utter_words: [$spout, talk, talking, post, posting, posted, spread, spreading, write, writing, wrote, pushing, repeat,
  repeating, say, saying, said, giving, making, made, make, asking, using, typing, ask, type, typed, spouted, pulling,
  provide, provided, offer, present, add, adding, leaving, sending, publish, bring]
most_worthless: [dumbest, stupidest, silliest, lamest, shittiest, weakest, "most $worthless_quality"]

argue: [say, claim, suggest, argue, compare, equate, pretend, assume, imply, deny, insist, blame, call]
arguing: [saying, claiming, suggesting, arguing, comparing, equating, pretending, assuming, implying, denying,
  insisting, blaming, calling, dismissing, labeling, labelling, twisting, accusing, attacking, defending, believing,
  thinking, expecting]
grasp: [understand, comprehend, grasp, follow, read, get, see, realize, realise, figure, parse, think, fathom]
personal_failing: [stupidity, idiocy, ignorance, incompetence, arrogance, hypocrisy, bigotry, cowardice, dishonesty,
  delusion, delusions, narcissism, smugness, immaturity, illiteracy, cluelessness, inferiority, naivety, naivete,
  obtuseness, ineptitude, foolishness, pomposity, gullibility, hubris, pettiness, pedantry, insecurity, insecurities,
  laziness, pretentiousness, idiocies, lack of education, insanity, fragility, selfishness, prejudice, prejudices,
  racism, misogyny, vindictiveness, desperation, audacity, pretension, stubbornness, vanity, paranoia,
  cognitive dissonance, narrowmindedness, indoctrination, victim mentality, retardation]

# "Go back to" one of these is an instruction, not a dismissal.
earlier_state: [previous, step, main, first, original, beginning, start, page, top, last, version, screen, menu, tab,
  settings, terminal, browser, editor, branch, commit, release, line, list, chapter, section, doctor, default, basics]

i_will: ["(i | we) (will | shall | (am | are) (going | about) to)", ill]
penalise:
  - (report | ban | block | mute | sue | fire | expose | reporting | banning | blocking) (you | your) !(some | an | a)
  - (have | get) you (banned | blocked | fired | arrested | reported)
  - (call | contact) (the (police | cops) | my lawyer | your (employer | boss))
  - (take | file) a? (legal action | report against)
violent_verb: [kill, murder, strangle, stab, choke, punch, slap, smack, hurt, destroy, rape, dox, doxx, gut, end, shoot,
  bury, ruin, cut, slice, massacre, slaughter, torture, stalk, hunt, burn, butcher, bash, crush, molest, haunt]
body_part: [ass, butt, teeth, head, face, legs, neck, skull, throat, jaw, balls, nose, arms, eyes, brains, guts]
do_harm:
  - $violent_verb (you | ya | your _? (family | kids | children | wife | husband | mother | dog)) !(a | an | the | some | my | with kindness | off | in <end>)
  - (beat | slap | kick | smack | knock) the _? (shit | crap | hell | fuck) out of you
  - (kick | beat | whoop | break | smash | bash | slit | cut | rip | punch | blow | knock) your $any_modifier? $body_part
  - (fuck | beat | mess) you up
  - (track you down | knock you out | find you and | come (for | after) you | put a bullet in)
  - (make you (pay | regret | suffer | sorry) | make your life (a living)? (hell | miserable) | (ruin | burn) your (life | house | home))

# What someone is said to lack.
wits: [brain, brains, clue, intelligence, intellect, iq, comprehension, literacy, logic, common sense,
  critical thinking, self awareness, mental capacity, reading skills, sense of humor, maturity, education, intellectual,
  "mental (ability | faculties)", reasoning, cognitive, nuance, imagination, competence, "(people | social) skills",
  brain cells]
virtue: [integrity, morals, ethics, credibility, class, empathy, compassion, decency, spine, backbone, balls, guts, shame, self respect, humanity]
knowledge: [understanding, grasp, knowledge, concept]
scant: [poor, terrible, bad, low, little, limited, zero, no, tenuous, weak, shallow, awful, shit, shitty, pathetic,
  childish, warped]
evidently: [clearly, obviously, apparently, evidently, really, truly, literally, simply, just, plainly, absolutely, seriously, honestly, $expletive]
mental_trouble: [delusions, brain damage, a screw loose, "(mental | personality | psychological | emotional | anger | daddy) _{0,2} (problem | problems | issues |
  illness | disorder | deficit | disability)", "(superiority | inferiority | victim | god | persecution) complex", unhealthy obsession]
treatment: [therapy, therapist, shrink, psychiatrist, medication, meds,
  "(professional | mental | psychiatric | serious) help", medical attention, psychological help]
youngster: [child, baby, toddler, kid, teenager, infant, brat, schoolgirl, "(<number> | two | three | four | five | twelve) (year | yr) old"]
pet_name: [sweetie, sweety, sweetheart, kiddo, buttercup, cupcake, bucko, sweetcheeks, sonny boy, "little (boy | buddy | fella)"]
# Friendly as often as not, so they count only after a put-down.
familiar_name: [kid, child, son, boy, junior, princess, sunshine, sport, champ, chief, genius, einstein, sherlock, hun,
  hon, honey, darling, dear, buddy, bud, pal, grandpa, young man, young lady]
schoolwork: [history, facts, manners, english, grammar, logic, economics, science, math, physics, biology, statistics, basics, research, homework, reading]
give_a_damn: ["(give | gives) (a | two) _? (fuck | shit | damn | crap | fucks | shits | ass | toss | hoot)"]
elsewhere: [elsewhere, "(somewhere | someplace | some where) else", else where]
order_to_leave: ["go (away | home !(and | if | now | before | first) -(then go home))",
  "get (lost | bent | stuffed | out (of here)?)", take a hike, beat it, "(run | move) along", scram, butt out, jog on,
  step off, be gone, go $the_hell away]
brush_off: ["(deal | live) with it", suck it up, "get (used to it | a job | real | rekt)", spare me, "keep (dreaming | crying | whining)", "tough (shit | titty | titties)"]
misfortune: [die, dies, rot, burn, choke, suffer, starve, drown, kill yourself, "lose your (job | house | home)",
  step on a lego,
  "(get | gets) (cancer | aids | raped | shot | killed | fired | banned | hit by | run over | what you deserve)",
  "never (have (kids | children) | reproduce | breed)", "end up (alone | homeless | in (jail | prison))", get murdered,
  "(get | gets) the _ (kicked | beaten)"]
