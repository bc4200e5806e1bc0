# The frames that the impoliteness formulae share: orders, names, and who is spoken of. Model-written.
version: 1

# What may stand before an order. An order needs one of these, or "it won't go away" would be one.
order_filler: [$interjection, $address, and, but, so, or, then, either, maybe, kindly, simply, again, fucking, go,
  instead, otherwise, for once, come on, god, jesus, christ, fine, dear, perhaps, first, really, hell, damn, omg,
  alright, ffs, next time]
order_frame:
  - you (guys | people | two)? (really | just | seriously | all | probably | do)? (should | (need | ought | have | got | might want) to |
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
  murderous, xenophobic, insensitive, cocksucking, mouthbreathing, irresponsible, uncultured, dastardly, godless,
  inhuman, nosy, wack, fucken, fukin]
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
bare_lead_in: [me, it, there, here, up, out, off, away, do, did, again, now, too, then, life, help, try, yourself, luck, lol, haha, time, business]

# With one of these in the sentence, a bare insulting word may be supposed, reported, denied or the writer's own.
distancing: [if, unless, whether, would, i, me, my, we, us, no, nobody, none, nothing, $negator, $opposite, $reporting_verb, $thinking_verb, thinks, word, term]
# Where the subject of a clause can begin.
clause_subject: ["(^ | that | because | but | and | so | think | know | since | when | why | $interjection)", believe,
  "(lot | most | many | some | half | all) of"]
