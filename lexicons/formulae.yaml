# Words and part-phrases that the impoliteness formulae share. Model-written.
version: 1

# What may stand before an order. An order needs one of these, or "it won't go away" would be one.
order_filler: [$interjection, $address, and, but, so, or, then, either, maybe, kindly, simply, again, fucking, go,
  instead, otherwise, for once]
order_frame:
  - you (really | just | seriously | all)? (should | need to | ought to | have to | got to | must | are going to (have | need) to)
  - you (can | had better | would better | better | might want to)
  - (can | could | would | will) you
  - (why do not | how about | i suggest | i wish) you would?
  - (^ | it is) time to
  - do (us | me | everyone | yourself | the world) all? a favor and
  - ^ (feel free | try) to
order_start: ["^ $order_filler{0,3}", "$order_frame (just | please | all | really | kindly | probably | go | fucking){0,2}"]
# What may follow an order whose words have a literal sense when more comes after them.
order_end: [<end>, $address, $insult_noun, $insult_nouns, you, troll, and, already, now, please, then, lol, lmao, if,
  will you, would you, ffs, for once]
clause_opening: ["^ $order_filler{0,3}"]

expletive: [fucking, freaking, frigging, friggin, freakin, motherfucking, goddamn, goddamned, god damn, damn, damned, bloody]
the_hell: ["the (actual | ever loving | flying)? (fuck | hell | heck | f | eff)"]
intensifier: [$expletive, so, very, really, truly, too, just, quite, pretty, rather, kind of, sort of, a bit, a little,
  utterly, totally, completely, absolutely, incredibly, extremely, unbelievably, ridiculously, insanely, painfully,
  hopelessly, laughably, hilariously, woefully, willfully, wilfully, deliberately, intentionally, purposely,
  purposefully, profoundly, astoundingly, amazingly, remarkably, dangerously, downright, plain, flat out, beyond,
  seriously, literally, actually, clearly, obviously, apparently, evidently, simply, merely, honestly, frankly,
  definitely, certainly, probably, sure, genuinely, basically, still, also, all, both, either, already, now, always,
  even, more, super, entirely, fairly, somewhat, nothing but, indeed, blatantly, patently, equally]
utter: [complete, total, utter, absolute, pure, sheer, real, true, big, huge, giant, massive, major, colossal, biggest,
  typical, usual, known, proven, pathological, compulsive, serial, certified, first class, world class, grade a]
scornful: [$insult_adjective, $expletive, lying, whiny, whining, sniveling, condescending, patronizing, entitled, spoiled,
  filthy, dirty, rotten, stinking, miserable, sad, sorry, sick, fat, silly, little, petulant, hateful, bitter, raging,
  blithering, raving, insane, crazy, ugly, lazy, useless, selfish, greedy, nasty, evil, racist, sexist, corrupt, creepy,
  shitty, naive, uneducated, dense, twisted, annoying, ungrateful, treasonous, dumbest, stupidest]
epithet_modifier: [$scornful, $utter, $intensifier, old, ass, poor]
epithet: ["$epithet_modifier{0,3} ($insult_noun | $insult_nouns)"]
# Everyday words become names for a person after an article or a scornful word.
named_as:
  - (such | quite | what | the one being | more of | a bit of | kind of | a kind of)? (a | an | one | another | the) (bunch of | pack of | (special | _) kind of)? $epithet_modifier{0,3} ($insult_noun | $insult_nouns | $insult_figure | $insult_figures)
  - (such a | a | an | another | the) _{1,3} ($insult_noun | $insult_nouns)
  - $epithet_modifier{0,3} ($insult_noun | $insult_nouns | $insult_figures)
  - (such a | a | an) $intensifier{0,2} ($insult_adjective | $insult_quality | sad | sick | miserable | hateful | bitter) (,? $scornful)? $person_noun
person_noun: [person, people, man, men, woman, women, guy, guys, dude, kid, kids, boy, girl, child, human, human being,
  individual, individuals, creature, folks, bunch, lot, one, voters, politicians, politician, president, leader]

is_or_seems:
  - (is | are | was | were | 's | has been | have been) $intensifier{0,2} (being | acting like? | behaving like)?
  - (sound | sounds | look | looks | seem | seems | act | acts | behave | behaves) (like | to be)?
  - (must | have to | has to | got to | have got to) $intensifier? be
  - (are | is)? (come | comes | coming) (off | across) (as | like)?
you_seem:
  - you (guys | people | all | two | lot | both | sir | , (sir | madam | my friend) ,?)? $intensifier{0,2} $is_or_seems
  - (makes | make | making) (you | yourself) (look | sound | seem) like?

contribution: [comment, comments, post, posts, reply, replies, response, responses, answer, answers, argument, arguments,
  point, points, statement, statements, claim, claims, assertion, assertions, opinion, opinions, view, views, idea, ideas,
  logic, reasoning, analogy, analogies, comparison, example, examples, question, questions, theory, premise, position,
  suggestion, proposal, remark, remarks, rant, rants, take, analysis, conclusion, assumption, assumptions, excuse, excuses,
  sentence, paragraph, thread, article, column, editorial, edit, edits, code, patch, design, rebuttal, definition,
  explanation, attempt, accusation, accusations, beliefs, thinking, rhetoric, source, sources, story, solution]
rubbish: [nonsense, bullshit, bull shit, bs, horseshit, horse shit, bullcrap, crap, garbage, rubbish, trash, drivel, tripe,
  hogwash, baloney, bollocks, balderdash, poppycock, claptrap, codswallop, malarkey, twaddle, gibberish, bunk, manure,
  word salad, idiocy, stupidity, lunacy, dreck, blather]
worthless_quality: [stupid, dumb, idiotic, moronic, imbecilic, retarded, braindead, brain dead, asinine, inane, ignorant,
  clueless, delusional, foolish, daft, pathetic, pitiful, worthless, ridiculous, ludicrous, laughable, absurd, preposterous,
  nonsensical, incoherent, dumbass, half assed, half baked, "full of (shit | crap)"]
# Blunt of the addressee's own work, but mild or sympathetic elsewhere.
poor_quality: [terrible, horrible, awful, atrocious, useless, pointless, meaningless, silly, lame, shit, shitty, crappy,
  disgusting, despicable, vile, dishonest, embarrassing, insane, a joke, a mess, a disgrace, a waste of time]
most_worthless: [dumbest, stupidest, silliest, lamest, shittiest, "most $worthless_quality"]

grasp: [understand, comprehend, grasp, follow, read, get, see, realize, realise, figure, parse, think]
personal_failing: [stupidity, idiocy, ignorance, incompetence, arrogance, hypocrisy, bigotry, cowardice, dishonesty,
  delusion, delusions, narcissism, smugness, immaturity, illiteracy, cluelessness, inferiority, naivety, naivete]

i_will: ["(i | we) (will | shall | am going to | are going to | am about to)"]
penalise: ["(report | ban | block | mute | sue | fire | expose) you", "(have | get) you (banned | blocked | fired | arrested)",
  "call (the police | the cops | my lawyer)", take legal action]
