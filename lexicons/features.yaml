# The lists that `impoliteness_features` counts. Each of the first seven has its feature's name. Model-written.
version: 1

second_person: [you, your, yours, yourself, yourselves, ya, youse]

# No neutral word for a group belongs here, nor one that the group mostly uses for itself.
toxic_words: [$insult_noun, $insult_nouns, $insult_adjective, $profanity, $toxic_slur, $toxic_other]

politeness_thanks: ["-no thanks !(to $determiner)", "-no thank (you | ya)", thankyou, ty, tyvm, many thanks,
  "(i | we) (really | do | truly | greatly)? appreciate", "(much | greatly) (appreciated | obliged)",
  "(am | we are) (so | very | really)? (grateful | thankful)", "^ [appreciate (it | that | the | your | you)]",
  "^ [cheers] (<end> | for | mate)"]
politeness_please: ["-(to | not | can | will | as you | as they | as i) please", "(you | please) kindly", ^ kindly,
  if you (do | would) not mind, would you mind, would you be so kind]
politeness_apology: ["-(not | feel | feels | felt | feeling | be | than | a) sorry !(ass | excuse | state)",
  "(i | we) (do | must | sincerely | really)? (apologize | apologise)", "(my | our | sincere) (apologies | apology)",
  ^ apologies, "my (bad | mistake | fault) <end>", "(forgive | excuse | pardon) (me | my)", i beg your pardon,
  i did not mean to, i stand corrected, oops, whoops]
politeness_hedges: [maybe, perhaps, possibly, probably, presumably, apparently, arguably, seemingly, somewhat,
  "i (think | guess | suppose | believe | suspect | reckon | wonder | assume | imagine | feel like)",
  i would (say | think | guess | suggest), i was wondering, "(seem | seems | seemed)", "(appear | appears) (to | that)",
  "(tend | tends) to", might, may be, in my humble? (opinion | view | experience), imo, imho, afaik, iirc,
  as far as i (know | can tell), "i (could | may | might) be (wrong | mistaken)", correct me if,
  if i am not mistaken, "not (entirely | quite | really)? sure", more or less,
  "-(what | which | the | this | that | a | any | some | same | every | one) (kind | sort) of"]
politeness_deference: ["$deference_praise (point | points | question | idea | work | job | answer | catch | post | write up | explanation | argument)",
  well (said | put | done | written | argued), "you are (absolutely | quite | so | completely | totally)? (right | correct) !(wing | handed)",
  "you (have | make) a $deference_praise? point", "with all? due? respect !to", respectfully,
  i (respect | admire) (you | your), i defer to, i see (your point | what you mean), fair enough]

deference_praise: [good, great, nice, excellent, fair, valid, interesting, brilliant, awesome, fantastic]
# Besides the slurs that the lists of insults hold.
toxic_slur: [coon, coons, darkie, darkies, "chink !in", "chinks !in", tranny, trannies, faggy, poofter, mongoloid, spaz,
  white trash, trailer trash]
toxic_other: [idiocy, stupidity, stupider, stupidest, dumber, dumbest, fuckery, fuckup, clusterfuck, shithole, shitholes,
  shittiest, shitshow, bullshitting, subhuman, subhumans, dicks, cocks, turd, turds, slutty, sucks, "(you | they) suck",
  "(a | total | my | his | your) [dick]", troll, trolls, thug, thugs, traitor, traitors, swine, vermin, "screw (you | off)", shut up,
  "kill (yourself | yourselves)"]
