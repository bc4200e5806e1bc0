# Words and part-phrases that the impoliteness formulae share. Model-written.
version: 1

# What may stand before an order. An order needs one of these, or "it won't go away" would be one.
order_filler: [$interjection, $address, and, but, so, or, then, either, maybe, kindly, simply, again, fucking, go,
  instead, otherwise, for once, come on, god, jesus, christ, fine, dear, perhaps, first, really]
order_frame:
  - you (guys | people | two)? (really | just | seriously | all | probably)? (should | (need | ought | have | got | might want) to |
      must | can | (had | would)? better | are going to (have | need) to)
  - (can | could | would | will | why do not | how about | suggest) you
  - (time (for you)? | my advice is | feel free | ^ try) to
  - (^ $order_filler? (stop | quit | shut | get | go | grow | take | learn | put | please | either | do) | you (need | should))
      _{1,8} ,? (and | or)
order_start: ["^ $order_filler{0,3}",
  "$order_frame (just | please | all | really | kindly | probably | go | fucking){0,2}"]
# What may follow an order whose words have a literal sense when more comes after them.
order_end: ["&(<end> | $address | $rude_name | $order_tail | _ <stop> -$place_or_time)"]
order_tail: [you, troll, snowflake, and, or, already, now, please, then, lol, lmao, if, will you, would you, for once,
  first, before, asap]
place_or_time: [there, here, early, later, soon, fast, quickly, easily, today, tomorrow, tonight, again, too, instead,
  eventually, sometimes, anyway, $function_word]
clause_opening: ["^ $order_filler{0,3}"]

expletive: [fucking, freaking, frigging, friggin, freakin, motherfucking, goddamn, goddamned, god damn, damn, damned,
  bloody, mf, fecking, flipping, flippin, fricking, frickin]
the_hell: ["in? the (actual | absolute | literal | flying | holy | fucking)? (fuck | hell | heck | f | eff)", dafuq, on earth]
intensifier: [$expletive, so, very, assuredly, admittedly, literal, really, truly, too, just, quite, pretty, rather,
  utterly, totally, completely, absolutely, incredibly, extremely, unbelievably, ridiculously, insanely, painfully,
  hopelessly, laughably, hilariously, woefully, willfully, wilfully, deliberately, intentionally, purposely,
  purposefully, profoundly, astoundingly, amazingly, remarkably, dangerously, downright, plain, beyond, seriously,
  literally, actually, clearly, obviously, apparently, evidently, simply, merely, honestly, frankly, definitely,
  certainly, probably, sure, genuinely, basically, still, also, all, both, either, already, now, always, even, more,
  super, entirely, fairly, somewhat, indeed, blatantly, patently, equally, much, way, far, deeply, thoroughly, terribly,
  horribly, awfully, shockingly, stunningly, breathtakingly, embarrassingly, infuriatingly, sickeningly, disgustingly,
  depressingly, exceptionally, monumentally, spectacularly, grossly, wildly, fundamentally, absurdly, pathetically,
  obnoxiously, inherently, intellectually, morally, mentally, legitimately, likely, surely, only, mostly, darn, plainly,
  wholly, practically, essentially, outright, massively, tremendously, unbearably, comically, stupidly, criminally,
  borderline, again, officially, horrendously, horrifyingly, hugely, mindblowingly, unimaginably, particularly,
  especially, positively, perfectly, highly, consistently, egregiously, effectively, extraordinarily, functionally,
  outrageously, overly, severely, unnecessarily, unusually, fully, truely, personally, largely, usually, eternally,
  "(kind | sort) of", flat out, straight up, in fact, by far, "nothing (but | more than)",
  "mind (numbingly | bogglingly)", "a (little | bit | tad)"]
utter: [complete, total, utter, absolute, pure, sheer, real, true, big, huge, giant, massive, major, colossal, biggest,
  typical, usual, known, proven, pathological, compulsive, serial, certified, first class, world class, grade a,
  blatant, patent, obvious, outright, notorious, unmitigated, professional, useful, certifiable, sore, gigantic,
  village, bigger, greater]
scornful: [$insult_adjective, $expletive, lying, whiny, whining, sniveling, condescending, patronizing, entitled,
  spoiled, filthy, dirty, rotten, stinking, miserable, sad, sorry, sick, fat, silly, little, petulant, hateful, bitter,
  raging, blithering, raving, insane, crazy, ugly, lazy, useless, selfish, greedy, nasty, evil, racist, sexist, corrupt,
  creepy, shitty, naive, uneducated, dense, twisted, annoying, ungrateful, treasonous, dumbest, stupidest, bloated,
  vicious, uncouth, smarmy, whiney, snotty, stuck up, butthurt, angsty, edgy, lame, stinky, smelly, crying, drooling,
  babbling, snarky, uptight, pushy, salty, crooked, paranoid, psychotic, petty, toxic, wannabe, fake, phony, jealous,
  hysterical, warped, cranky, servile, simpering, doddering, bumbling, loony, shrill, slobbering, gibbering, cheating,
  murderous, xenophobic, insensitive, cocksucking, mouthbreathing, irresponsible]
function_word: [$determiner, $negator, $modal, $wh_word, $conjunction, $other_person, i, me, my, we, us, our, you, your,
  him, his, her, them, their, its, no, am, is, are, was, were, be, been, being, do, does, did, have, has, had, "'s", to,
  of, in, on, at, by, for, from, with, without, about, against, into, like, as, than, if, there, here, up, out, off]
# A verb here would make the name its object: "you hire idiots".
common_verb: [$reporting_verb, $thinking_verb, see, get, got, find, need, want, hate, love, let, make, meet, elect,
  elected, hire, hired, support, defend, give, gave, keep, trust, allow, help, consider, use, used, take, put, vote,
  voted, pay, paid, like, follow, protect, blame, attack, ignore, feed, fed, bring, brought, met, become, became, know,
  knew, try, tried, go, went, look, looked, sound, seem, act, come, came, leave, beat, kill, killed, loved, hated, hear,
  heard, saw, found, made, took, kept, needs, wants, makes, gets, attract, encourage, enable]
# Open to any word, so that no name or group is treated differently from another.
any_modifier: ["!($function_word | $common_verb) _"]
epithet_modifier: [$scornful, $utter, $intensifier, ass]
rude_name: [$insult_noun, $insult_nouns]
# A word that may be a name or a group.
someone_named: ["!($thing_noun | $contribution | $plain_adverb) $any_modifier"]
plain_adverb: [once, often, sometimes, ever, always, also, just, really, still, now, all, both, even, actually, clearly, probably]
name_modifiers: ["($any_modifier (, | and | or | <slash>)?){0,3} $any_modifier?"]
epithet: ["$name_modifiers $rude_name"]
# Common enough as forms of address that people leave out the comma before them.
favourite_name: [idiot, moron, loser, retard, dumbass, asshole, dipshit, jackass, fool, dickhead, fucktard, dimwit,
  nitwit, halfwit, numbnuts, dumbfuck, fuckwit, douchebag, imbecile, cuck, libtard, faggot, asshat, shithead, fuckface,
  cunt, twat, prick, douche, fucker, liar, coward, hypocrite, asswipe, numbskull, shitlord]
# So often a plain word for a person in some dialects that it needs a frame to be an insult.
loose_name: [bitch, bitches, motherfucker, motherfuckers, whore, whores, brats, dummy, dummies, dope, creep, creeps,
  dopes]
# Everyday words become names for a person after an article or a scornful word.
named_as:
  - $name_article $name_modifiers ($insult_noun | $figure_of_scorn)
  - ((a | the) (bunch | pack | lot) of | such | the | one of (those | these | the))? (!$taking_an_object $any_modifier){0,2}
      ($rude_name | $insult_figures <end>)
name_article: ["(such | quite | like | (as | too)? (much | more) of)? (a | an | one | another | the | some) ((bit | _? kind | sort | type) of (a | an)?)?"]
scorned_person: ["($insult_adjective | $insult_quality | sad | sick | bitter | lying) (,? $any_modifier){0,2} ($person_noun | one)"]
# "A troll farm" and "a racist remark" name no one.
figure_of_scorn: ["($insult_figure | $insult_figures) (!$any_modifier | &($address | $order_tail))"]
# Names for a person only where a scornful word comes first.
plain_scorn: [pig, pigs, rat, rats, troll, trolls, traitor, traitors, thug, thugs, punk, punks, witch, hack, hacks,
  fraud, racist, racists, fascist, fascists, snowflake, snowflakes, puppet, stooge, weasel, snake, nazi, nazis, nerd,
  nerds, hippie, hippies, dick, dicks, fucks, shits, turd, turds, pussy, freak, freaks, swine, vermin, filth, cockroach,
  cockroaches, parasite, parasites, tyrant, dictator, jokers, haters, geeks, zealots, fanatics, goons, vultures,
  savages, noob, goon, scrub, maggot]
# Neutral words. They only show that a person is meant.
person_noun: [person, people, guy, guys, dude, kid, kids, child, children, human, humans, human being, individual,
  individuals, creature, folks, bunch, voter, voters, politician, politicians, president, leader, leaders, mayor,
  governor, senator, judge, cop, cops, mod, mods, author, writer, fans, supporter, supporters, followers, students,
  parents, users, developers, devs, $group_noun, folk, teen, teens, teenager, teenagers, residents, citizens, masses,
  public, electorate, crowd, mob, user, driver, drivers, owner, owners, parent, mother, father, bureaucrats, officials,
  journalist, journalists, reporter, minister, premier, pm, potus, commenter, commenters, poster, posters, lefty,
  lefties, libs, dems, progressives, activists, protesters, millennials, hippies, minions, cronies, admin, admins,
  administrator, administrators, editor, editors, moderator, moderators, candidate, boss, manager, coach, ref, referee,
  player, players, friend, friends, husband, wife, boyfriend, girlfriend, ex, mom, dad, brother, sister, son, daughter,
  neighbor, neighbour, teacher, landlord, lawyer, op, redditor, redditors, congressman, members, generation, sjw, sjws,
  trumpers, elites, wingers, lot, fella, bloke, chick, staff]
# Also plain terms of description, as in "the definition of a bigot".
descriptive_name: [bigot, hypocrite, liar, coward, sociopath, psychopath, narcissist, pervert, demagogue, madman,
  con man, perverts, fanboy, fangirl, fangirls, shill, shills, redneck, autist, cultist, cultists, psycho, psychos,
  degenerate, degenerates, deplorables, bastard, bastards, fucker, fuckers, slut, sluts, skank, skanks, slob, slobs,
  weirdo, weirdos, poser, posers, crook, scammer, jerk, homophobe, homophobes, hillbilly, hillbillies, commie, commies,
  troublemaker, neanderthals, brat, pedant, pedants, fool, grifter, deadbeat, jerks, loonies, clown, fag, fags]
# Where these stand, an insulting name is the addressee's.
aimed_at_you:
  ["(you | your | yourself | ya) $staying_with_you{0,10} (be | being | like | as | are | much of | more of) (a | an)"]
# A word that brings in no one else.
staying_with_you: ["!(he | she | they | him | her | them | his | their | i | me | we | us | who | is | was | someone | people | $negator | $reporting_verb) _"]

is_or_seems:
  - (is | are | was | were | 's | (has | have) been) $intensifier{0,2} (being | (acting | behaving | sounding | looking) (like | as)? |
      getting | becoming | coming (off | across) (as | like)? | trying to be)?
  - (sound | sounds | look | looks | seem | seems | appear | appears | act | acts | acted | behave | behaves | behaved) (like | to be)?
  - (must | may | might | (have | has | got | continue | continues) to) (really | just | well | very well)? be
  - (come | comes | came) (off | across) (as | like)?
  - (has | have) become
  - becomes
  - became
  - remains
you_seem:
  - you (people | all | guys | lot | two | yourself | ,? (sir | madam | my friend) ,? | , _ _? , | $group_noun)? $intensifier{0,2}
      $is_or_seems
  - (makes | make | making | made) (you | yourself) (look | sound | seem) like?
  - (shown | showed | proven | proved | revealed | exposed | outed) (you | yourself) (to be | as)
  - your (just | really)? (being | acting like?)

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
  behavior, behaviour]
rubbish: [nonsense, bullshit, bull shit, bs, horseshit, horse shit, bullcrap, crap, garbage, rubbish, trash, drivel,
  tripe, hogwash, baloney, bollocks, balderdash, poppycock, claptrap, codswallop, malarkey, twaddle, gibberish, bunk,
  manure, word salad, idiocy, stupidity, lunacy, dreck, blather, bullshittery, babble, piffle, bilge, hooey, malarky,
  sophistry, hot air, tosh, guff, sludge, gobbledygook, mumbo jumbo, verbal diarrhea, bull crap, bull poo, bulshit,
  horse crap, horse manure, horsecrap, hokum, bunkum, flapdoodle, gobbledegook, psychobabble, pablum, ramblings,
  rantings, ravings, absurdity, foolishness, silliness, inanity, mental gymnastics, dribble, flimflam, garble, bollox,
  dogshit, excrement, incoherence, blathering, demagoguery]
worthless_quality: [stupid, dumb, idiotic, moronic, imbecilic, retarded, braindead, brain dead, asinine, inane,
  ignorant, clueless, delusional, foolish, daft, pathetic, pitiful, worthless, ridiculous, ludicrous, laughable, absurd,
  preposterous, nonsensical, incoherent, vapid, vacuous, fatuous, brainless, mindless, stupider, dumber, half assed,
  half baked, "full of (shit | crap)", stupid ass, batshit, farcical, risible, puerile, unhinged, deranged, harebrained,
  hare brained, boneheaded, witless, warped, bigoted, ill informed, piss poor, cockamamie, drivelling]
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
  provide, provided, offer, present]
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
  racism, misogyny, vindictiveness, desperation, audacity, pretension, stubbornness, vanity]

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

fond_word: [poor, lucky, tough, badass, magnificent, glorious, beautiful, clever, brilliant, stylish, cool, bad ass,
  bad, boss, sexy, handsome, lovely, wonderful, talented, smart, funny, amazing, awesome, strong]
fond_name: [bastard, bastards, motherfucker, motherfuckers, fucker, fuckers, son of a bitch, bitch, bitches,
  sons of bitches]

# What may stand between "you are" and an insult without a new subject or object coming in.
words_between: [$intensifier, "!$taking_an_object $any_modifier", a, an, the, such, as, like, being, of, and, or, some, one]
taking_an_object: [right, correct, talking, calling, dealing, defending, describing, arguing, saying, assuming, making,
  using, taking, committing, feeding, attacking, supporting, protecting, hiring, electing, enabling, fighting, blaming,
  ignoring, insulting, confusing, comparing, watching, following, reading, helping, giving, letting, called, considered,
  labeled, wrong, aware, sure]
# What people swear at when they mean no one.
thing_noun: [life, payback, karma, day, days, week, year, morning, night, monday, mondays, weather, rain, wind, winter,
  summer, heat, cold, traffic, commute, hill, road, job, work, exam, test, homework, car, bike, bus, train, phone,
  laptop, computer, printer, machine, app, internet, wifi, alarm, door, house, apartment, food, coffee, movie, film,
  game, song, thing, things, stuff, situation, luck, time, pain, headache, hangover, cancer, move, mistake, mistakes,
  self, knee, level, puzzle, bug, engine, tv, screen, keyboard, oven, toaster, fridge, lock, chair, bed, sofa, parking,
  storm, snow, queue, climb, flu, love, reality, system, systems, law, laws, rule, rules, show, shows, movies, games,
  cars, phones, episode, episodes, season, book, books, site, website, sub, subreddit, page, error, errors, ads, prices,
  price, tax, taxes, fee, process, program, api, library, version, update, product, products, brain, brains, world,
  country, city, place, reaction, reactions, name, names, way, list, economy, market, religion, war, school, money]
praise: [hero, heroes, legend, legends, genius, star, champion, champ, angel, beauty, king, queen, rockstar, treasure,
  gem, saint, winner, amazing, awesome, brilliant, beautiful, gorgeous, wonderful, good, great, talented, smart, clever,
  funny, cute, hot, fast, beast, boss, animal, machine, ripper, lucky, cutie, darling, sweetheart]
to_blame: ["(the reason | why) !(_{0,3} (love | smile | keep | believe | still | $praise))"]
# A name that ends the sentence with no article or verb to tie it to anyone else.
closing_name: ["(you | your | yourself) _{0,6} -(a | an | the | $scornful | is | are | was) $favourite_name"]
bare_lead_in: [me, it, there, here, up, out, off, away, do, did, again, now, too, then, life, help, try, yourself, luck, lol, haha, time, business]

# What someone is said to lack.
wits: [brain, brains, clue, intelligence, intellect, iq, comprehension, literacy, logic, common sense,
  critical thinking, self awareness, mental capacity, reading skills, sense of humor, maturity, education, intellectual,
  "mental (ability | faculties)", reasoning, cognitive]
virtue: [integrity, morals, ethics, credibility, class, empathy, compassion, decency, spine, backbone, balls, guts, shame, self respect, humanity]
knowledge: [understanding, grasp, knowledge, concept]
scant: [poor, terrible, bad, low, little, limited, zero, no, tenuous, weak, shallow, awful, shit, shitty, pathetic,
  childish, warped]
evidently: [clearly, obviously, apparently, evidently, really, truly, literally, simply, just, plainly, absolutely, seriously, honestly, $expletive]
mental_trouble: [delusions, brain damage, a screw loose, "(mental | personality | psychological | emotional | anger | daddy) _{0,2} (problem | problems | issues |
  illness | disorder | deficit | disability)", "(superiority | inferiority | victim | god | persecution) complex", unhealthy obsession]
treatment: [therapy, therapist, shrink, psychiatrist, medication, meds, "(professional | mental | psychiatric | serious) help"]
youngster: [child, baby, toddler, kid, teenager, infant, brat, schoolgirl, "(<number> | two | three | four | five | twelve) (year | yr) old"]
pet_name: [sweetie, sweety, sweetheart, kiddo, buttercup, cupcake, bucko, sweetcheeks, sonny boy, "little (boy | buddy | fella)"]
# Friendly as often as not, so they count only after a put-down.
familiar_name: [kid, child, son, boy, junior, princess, sunshine, sport, champ, chief, genius, einstein, sherlock, hun,
  hon, honey, darling, dear, buddy, bud, pal, grandpa, young man, young lady]
schoolwork: [history, facts, manners, english, grammar, logic, economics, science, math, physics, biology, statistics, basics, research, homework, reading]
give_a_damn: ["(give | gives) (a | two) _? (fuck | shit | damn | crap | fucks | shits | ass | toss | hoot)"]
elsewhere: [elsewhere, "(somewhere | someplace | some where) else", else where]
# With one of these in the sentence, a bare insulting word may be supposed, reported, denied or the writer's own.
distancing: [if, unless, whether, would, i, me, my, we, us, no, nobody, none, nothing, $negator, $opposite, $reporting_verb, $thinking_verb, thinks, word, term]
preposition: [of, in, on, at, by, for, from, with, without, about, against, into, to, towards, toward]
# Where the subject of a clause can begin.
clause_subject: ["(^ | that | because | but | and | so | think | know | since | when | why | $interjection)", believe,
  "(lot | most | many | some | half | all) of"]
order_to_leave: ["go (away | home !(and | if | now | before | first) -(then go home))", "get (lost | bent | stuffed | out (of here)?)", take a hike, beat it, "(run | move) along", scram]
brush_off: ["(deal | live) with it", suck it up, "get (used to it | a job | real | rekt)", spare me, "keep (dreaming | crying | whining)", "tough (shit | titty | titties)"]
misfortune: [die, dies, rot, burn, choke, suffer, starve, drown, kill yourself, "lose your (job | house | home)",
  step on a lego,
  "(get | gets) (cancer | aids | raped | shot | killed | fired | banned | hit by | run over | what you deserve)",
  "never (have (kids | children) | reproduce | breed)", "end up (alone | homeless | in (jail | prison))", get murdered]
