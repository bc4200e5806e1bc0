# Words and part-phrases that the impoliteness formulae share. Model-written.
version: 1

# What may stand before an order. An order needs one of these, or "it won't go away" would be one.
order_filler: [$interjection, $address, and, but, so, or, then, either, maybe, kindly, simply, again, fucking, go,
  instead, otherwise, for once]
order_frame:
  - you (guys | people)? (really | just | seriously | all)? (should | need to | ought to | have to | got to | must |
      are going to (have | need) to)
  - you (can all? | had better | would better | better | might want to)
  - (can | could | would | will) you
  - (why do not | how about | i suggest | i wish) you would?
  - (^ | it is) time (for you)? to
  - my advice (is | would be) to
  - (^ $order_filler? (stop | quit | shut | get | go | grow | take | learn | put | please | do not) | you (need to |
      should)) _{1,8} ,? (and | or)
  - do (us | me | everyone | yourself | the world) all? a favor and
  - ^ (but | and | so)? (feel free | try) to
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
  bloody, mf, fecking, effing, effin, flipping, flippin]
the_hell: ["in? the (actual | ever loving | flying | holy)? (fuck | hell | heck | f | eff)", tf, dafuq]
intensifier: [$expletive, so, very, assuredly, admittedly, literal, just as, really, truly, too, just, quite, pretty,
  rather, kind of, sort of, a bit, a little, utterly, totally, completely, absolutely, incredibly, extremely,
  unbelievably, ridiculously, insanely, painfully, hopelessly, laughably, hilariously, woefully, willfully, wilfully,
  deliberately, intentionally, purposely, purposefully, profoundly, astoundingly, amazingly, remarkably, dangerously,
  downright, plain, flat out, beyond, seriously, literally, actually, clearly, obviously, apparently, evidently, simply,
  merely, honestly, frankly, definitely, certainly, probably, sure, genuinely, basically, still, also, all, both,
  either, already, now, always, even, more, super, entirely, fairly, somewhat, nothing but, indeed, blatantly, patently,
  equally, much, way, far, deeply, thoroughly, terribly, horribly, awfully, shockingly, stunningly, breathtakingly,
  embarrassingly, infuriatingly, sickeningly, disgustingly, depressingly, exceptionally, monumentally, spectacularly,
  grossly, wildly, fundamentally, absurdly, pathetically, obnoxiously, inherently, intellectually, morally, mentally,
  straight up, legitimately, likely, surely, only, nothing more than, mostly, darn, plainly, wholly, practically,
  essentially, absolutly, outright, massively, tremendously, unbearably, comically, stupidly, criminally,
  mind numbingly, mind bogglingly, borderline, a tad, a little bit, kinda, again, just plain, fuckin, fecking, effing,
  effin, much more, even more, officially, horrendously, far past, jaw droppingly, deliberatly, in fact, down right,
  horrifyingly, hugely, mindblowingly, unimaginably, particularly, especially, positively, perfectly, highly]
utter: [complete, total, utter, absolute, pure, sheer, real, true, big, huge, giant, massive, major, colossal, biggest,
  typical, usual, known, proven, pathological, compulsive, serial, certified, first class, world class, grade a]
scornful: [$insult_adjective, $expletive, lying, whiny, whining, sniveling, condescending, patronizing, entitled,
  spoiled, filthy, dirty, rotten, stinking, miserable, sad, sorry, sick, fat, silly, little, petulant, hateful, bitter,
  raging, blithering, raving, insane, crazy, ugly, lazy, useless, selfish, greedy, nasty, evil, racist, sexist, corrupt,
  creepy, shitty, naive, uneducated, dense, twisted, annoying, ungrateful, treasonous, dumbest, stupidest, bloated,
  vicious, uncouth, smarmy, whiney, snotty, stuck up, butthurt, angsty, edgy, lame, stinky, smelly, crying, drooling,
  babbling]
function_word: [$determiner, $negator, $modal, $wh_word, $conjunction, $other_person, i, me, my, we, us, our, you, your,
  him, his, her, them, their, its, no, am, is, are, was, were, be, been, being, do, does, did, have, has, had, "'s", to,
  of, in, on, at, by, for, from, with, without, about, against, into, like, as, than, if, there, here, up, out, off]
# A verb here would make the name its object: "you hire idiots".
common_verb: [$reporting_verb, $thinking_verb, see, get, got, find, need, want, hate, love, let, make, meet, elect,
  elected, hire, hired, support, defend, give, gave, keep, trust, allow, help, consider, use, used, take, put]
# Open to any word, so that no name or group is treated differently from another.
any_modifier: ["!($function_word | $common_verb) _"]
epithet_modifier: [$scornful, $utter, $intensifier, ass]
rude_name: [$insult_noun, $insult_nouns]
epithet: ["$epithet_modifier{0,3} $any_modifier{0,2} $rude_name"]
# Common enough as forms of address that people leave out the comma before them.
favourite_name: [idiot, moron, loser, retard, dumbass, asshole, dipshit, jackass, fool, dickhead, fucktard, dimwit,
  nitwit, halfwit, numbnuts, dumbfuck, fuckwit, douchebag, imbecile, cuck, libtard, faggot, asshat, shithead, fuckface]
# So often a plain word for a person in some dialects that it needs a frame to be an insult.
loose_name: [bitch, bitches, motherfucker, motherfuckers, whore, whores, brats, dummy, dummies, dope, creep, creeps]
# Everyday words become names for a person after an article or a scornful word.
named_as:
  - (such | quite | what | more of | a bit of | as much of)? (a | an | one | another | the) ((bunch | pack | _? kind)
      of)? $epithet_modifier{0,3} $any_modifier? ($rude_name | $figure_of_scorn)
  - such? (a | an | another | the) $any_modifier (,? and? $any_modifier){1,3} $rude_name
  - $epithet_modifier{0,3} $any_modifier? ($rude_name | $insult_figures <end>)
  - such? (a | an) $intensifier{0,2} ($insult_adjective | $insult_quality | sad | sick | miserable | bitter)
      (,? $any_modifier){0,2} $person_noun
# "A troll farm" and "a racist remark" name no one.
figure_of_scorn: ["($insult_figure | $insult_figures) !$any_modifier"]
# Names for a person only where a scornful word comes first.
plain_scorn: [pig, pigs, rat, rats, troll, trolls, traitor, traitors, thug, thugs, punk, punks, witch, hack, hacks, fraud,
  racist, racists, fascist, fascists, snowflake, snowflakes, sheep, puppet, stooge, weasel, snake, tool]
# Neutral words. They only show that a person is meant.
person_noun: [person, people, guy, guys, dude, kid, kids, child,
  children, human, humans, human being, individual, individuals, creature, folks, bunch, voter, voters, politician,
  politicians, president, leader, leaders, mayor, governor, senator, judge, cop, cops, mod, mods, author, writer, fans,
  supporter, supporters, followers, students, parents, users, developers, devs, $group_noun, folk, teen, teens,
  teenager, teenagers, residents, citizens, masses, public, electorate, crowd, mob, user, driver, drivers, owner,
  owners, parent, mother, father, bureaucrats, officials, journalist, journalists, reporter, minister, premier, pm,
  potus, commenter, commenters, poster, posters, lefty, lefties, libs, dems, progressives, activists, protesters,
  millennials, hippies, minions, cronies, base]
# Also plain terms of description, as in "the definition of a bigot".
descriptive_name: [bigot, hypocrite, liar, coward, sociopath, psychopath, narcissist, pervert, demagogue, madman,
  con man]
# Where these stand, an insulting name is the addressee's.
aimed_at_you:
  - (you | ya) (a | an)? $epithet
  - ^ you $insult_adjective
  - $closing_name
  - $you_seem $intensifier? one of _{1,3} $rude_name
  - $you_seem $intensifier{0,2} ($named_as | $insult_adjective)
  - ($rude_name | $insult_figures | $person_noun) (like | such as) (you | yourself)
  - $insult_figure (like | such as) (you | yourself)
  - (do not be | stop being | quit being | are you | you are | you being | yourself) _{0,4} $rude_name

is_or_seems:
  - (is | are | was | were | 's | has been | have been) $intensifier{0,2} (being | acting like? | behaving like |
      sounding like? | getting | turning into)?
  - (sound | sounds | look | looks | seem | seems | act | acts | behave | behaves) (like | to be)?
  - (must | have to | has to | got to | have got to | may | might | appear to | appears to | continue to |
      continues to) $intensifier? be
  - (may | might | could) very? well be
  - (has | have) become
  - becomes
  - became
  - remains
  - (are | is)? (come | comes | coming) (off | across) (as | like)?
you_seem:
  - you (people | all | guys | lot | two | ,? (sir | madam | my friend) ,? | , _ _? , | in fact)?
      $intensifier{0,2} ($is_or_seems | appear | come off)
      (, _{1,3} ,)?
  - ^ $order_filler? you $any_modifier{1,2} are
  - (makes | make | making | made) (you | yourself) (look | sound | seem) like?
  - (shows | show | proves | proven | shown | revealed) (you | yourself) to be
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
  implementation, software, ui, ux, documentation, meme, title, math, understanding]
rubbish: [nonsense, bullshit, bull shit, bs, horseshit, horse shit, bullcrap, crap, garbage, rubbish, trash, drivel,
  tripe, hogwash, baloney, bollocks, balderdash, poppycock, claptrap, codswallop, malarkey, twaddle, gibberish, bunk,
  manure, word salad, idiocy, stupidity, lunacy, dreck, blather, bullshittery, babble, piffle, bilge, hooey, malarky,
  sophistry, hot air, tosh, guff, sludge, gobbledygook, mumbo jumbo, verbal diarrhea, bull crap, bull poo, bulshit,
  horse crap, horse manure, horsecrap, hokum, bunkum, flapdoodle, gobbledegook, psychobabble, pablum,
  ramblings, rantings, ravings, absurdity, foolishness, silliness, inanity, mental gymnastics]
worthless_quality: [stupid, dumb, idiotic, moronic, imbecilic, retarded, braindead, brain dead, asinine, inane,
  ignorant, clueless, delusional, foolish, daft, pathetic, pitiful, worthless, ridiculous, ludicrous, laughable, absurd,
  preposterous, nonsensical, incoherent, vapid, vacuous, fatuous, brainless, mindless, stupider, dumber, half assed,
  half baked, "full of (shit | crap)", stupid ass, batshit, farcical, risible, puerile, unhinged,
  deranged, harebrained, hare brained, boneheaded, cringeworthy, witless]
# Blunt of the addressee's own work, but mild or sympathetic elsewhere.
poor_quality: [terrible, horrible, awful, atrocious, useless, pointless, meaningless, silly, lame, shit, shitty, crappy,
  disgusting, despicable, vile, dishonest, embarrassing, naive, arrogant, hypocritical, disingenuous, obtuse, a joke,
  a mess, a disgrace, a waste of time, lazy, weak, cringe, cringy, irrational, illogical, baseless, uninformed,
  incomprehensible, unreadable, unusable, abysmal, appalling, horrendous, shameful, offensive, bizarre, sloppy, shallow,
  a lie, a farce, a nightmare, a disaster, an embarrassment, a train wreck]
harsh_verdict: [$worthless_quality, $poor_quality, $rubbish]
most_worthless: [dumbest, stupidest, silliest, lamest, shittiest, weakest, "most $worthless_quality"]

argue: [say, claim, suggest, argue, compare, equate, pretend, assume, imply, deny, insist, blame, call]
arguing: [saying, claiming, suggesting, arguing, comparing, equating, pretending, assuming, implying, denying, insisting,
  blaming, calling, dismissing, labeling, labelling, twisting]
grasp: [understand, comprehend, grasp, follow, read, get, see, realize, realise, figure, parse, think]
personal_failing: [stupidity, idiocy, ignorance, incompetence, arrogance, hypocrisy, bigotry, cowardice, dishonesty,
  delusion, delusions, narcissism, smugness, immaturity, illiteracy, cluelessness, inferiority, naivety, naivete,
  obtuseness, ineptitude, foolishness, pomposity, gullibility, hubris, pettiness, pedantry,
  paranoia, insecurity, insecurities, butthurt, laziness, pretentiousness, idiocies,
  lack of education]

# "Go back to" one of these is an instruction, not a dismissal.
earlier_state: [previous, step, main, first, original, beginning, start, page, top, last, version, screen, menu, tab,
  settings, terminal, browser, editor, branch, commit, release, line, list, chapter, section, doctor, default, basics]

i_will: ["(i | we) (will | shall | am going to | are going to | am about to)"]
penalise: ["(report | ban | block | mute | sue | fire | expose) you !(as | some | an | a)",
  "(have | get) you (banned | blocked | fired | arrested)", "call (the police | the cops | my lawyer)",
  take legal action]

fond_word: [poor, lucky, tough, badass, magnificent, glorious, beautiful, clever, brilliant, stylish, cool, bad ass,
  bad, boss, sexy, handsome, lovely, wonderful, talented, smart, funny, amazing, awesome, strong]
fond_name: [bastard, bastards, motherfucker, motherfuckers, fucker, fuckers, son of a bitch, bitch, bitches,
  sons of bitches]

# What may stand between "you are" and an insult without a new subject or object coming in.
words_between: [$intensifier, "!$taking_an_object $any_modifier", a, an, the, such, as, like, being, of, and, or, some, one]
taking_an_object: [right, correct, talking, calling, dealing, defending, describing, arguing, saying, assuming, making, using,
  taking, committing]
# What people swear at when they mean no one.
thing_noun: [life, payback, karma, day, days, week, year, morning, night, monday, mondays, weather, rain, wind, winter,
  summer, heat, cold, traffic, commute, hill, road, job, work, exam, test, homework, car, bike, bus, train, phone,
  laptop, computer, printer, machine, app, internet, wifi, alarm, door, house, apartment, food, coffee, movie, film,
  game, song, thing, things, stuff, situation, luck, time, pain, headache, hangover, cancer, move, mistake, mistakes,
  self, knee, level, puzzle, bug, engine, tv, screen, keyboard, oven, toaster, fridge, lock, chair, bed, sofa,
  parking, storm, snow, queue, climb, flu, love, reality]
praise: [hero, heroes, legend, legends, genius, star, champion, champ, angel, beauty, king, queen, rockstar, treasure,
  gem, saint, winner, amazing, awesome, brilliant, beautiful, gorgeous, wonderful, good, great, talented, smart, clever,
  funny, cute, hot, fast]
to_blame: ["(the reason | why) !(_{0,3} (love | smile | keep | believe | still | $praise))"]
# A name that ends the sentence with no article or verb to tie it to anyone else.
closing_name:
  - -(are | were) (you | ya) ($any_modifier ,?){1,3} $insult_noun <end>
bare_lead_in: ["(me | it | there | here | up | out | off | do | did | again | now | too | then)"]
