# The grammar around the words of tone.yaml. Model-written.
version: 1

# Statements
tone_degree: [so, too, very, really, way, far, much, quite, pretty, rather, super, all, awfully, overly, extremely,
  incredibly, terribly, mighty, somewhat, slightly, fairly, unnecessarily, needlessly, excessively, unreasonably,
  irrationally, ridiculously, unduly, amazingly, completely, totally, utterly, downright, plain, almost, real, hella,
  friggin, frigging, freakin, fucking, damn, goddamn, bloody, freaking, this, that, more, increasingly, over, hyper,
  wildly, highly, deeply, visibly, unbelievably, strangely, weirdly, oddly, especially, particularly, absolutely,
  entirely, horribly, insanely, profoundly, grossly, openly, blatantly, borderline, intentionally, deliberately,
  (kind | sort) of, a (little | wee | tiny) bit, a (bit | little | tad | touch | lot), nothing but, flat out]
tone_adverb: [just, still, always, clearly, obviously, really, sure, seriously, actually, literally, honestly, simply,
  only, also, now, apparently, evidently, probably, certainly, definitely, constantly, personally, already, even, all,
  both, again, here, basically, merely, truly, genuinely, suddenly, currently, consistently, continually, repeatedly,
  seemingly, frankly, the (one who is | only one | one)]
tone_you: ["you (guys | people | lot | two | folks | sir | all | $group_noun)?"]
tone_is: [is, are, was, were, be, been, being, seem, seems, seemed, sound, sounds, sounded, sounding, appear, appears,
  getting, got, gotten, feeling, felt, feels, become, becoming, became, acting, reads,
  (come | comes | came | coming) (off as | across as | off | across)]
tone_filler: [$tone_degree, $tone_adverb, $tone_is, to (be | get), (starting | beginning) to]
tone_article: [a, an, such (a | an), a bit of (a | an), another]
# "you are", "you do seem to be getting a bit", and so on, up to the adjective.
tone_you_are:
  - "-($modal | to | with | at | above | below | around | behind | from | against) $tone_you $tone_adverb{0,2} (do |
    have)? $tone_is $tone_filler{0,6}"
tone_you_sound_like:
  - $tone_you $tone_adverb{0,2} (sound | seem | come (off | across) | are acting) (like | as) (a | an | some | another)
# Said plainly, this restates the addressee's view and passes no judgement on it.
tone_objects_to: [you (are | were | got) (upset | offended | angry | mad) (that | at | by | if)]
# A subject that points at what was just said.
tone_that_is: ["(that | this | it) $tone_adverb? $tone_is $tone_filler*"]
# An unknown word between "you are" and an adjective is mostly an adverb, but these are not.
tone_not_a_modifier: [$negator, $other_person, $determiner, me, us, him, her, them, right, rightly, rightfully,
  justifiably, understandably, allowed, entitled, free, case, rarely, seldom, less, to, if, when, like, saying, making]
# What follows a finished predicate, and never a noun that the adjective describes.
tone_rest: [<end>, dude, bro, bruh, mate, buddy, pal, guys, folks, everyone, $conjunction, about, at, over, that, when,
  with, for, on, if, here, there, now, today, lol, lmao, haha, huh, eh, much, though, again, right now, already, yet,
  please, a bit, a little, i, you, it is, af]
tone_unable:
  - you $tone_adverb{0,2} (can not | could not | refuse to | fail to | do not know how to)
  - you _{0,4} (unable to | not able to | incapable of | not capable of)
tone_does_not: ["(does | do | will | is | are) _? (not | never) _{0,2}"]
tone_without:
  - (without | instead of | rather than) (all | just | being | getting | sounding | acting | resorting to | making |
    using | any | the | so | such | a | an | more)*

# Directives
tone_opener: [$interjection, $conjunction, "!people $address", everybody, maybe, perhaps, kindly, do !not, go, god,
  jesus, christ, omg, damn, alright, come on, how about, how about you, let us, all, (try | remember | learn) to,
  try and, fucking, op, really, first, first of all, next time, again, like]
# Any word may be a name, so that no result depends on which name it is.
tone_name:
  - ^^ $tone_opener* !($other_person | $determiner | $modal | $negator | i | we | you | to | things) _
tone_vocative:
  - "!(me | us | him | her | them | it | $determiner) _ (<end> | it | you | i | this | please)"
tone_advice_verb: [go, take, get, try, step, read, stop, grow, shut, back, log, pay, fix, learn, do, accept, admit,
  quit, face, sit, look, listen, be, move, ask, come, leave, put, think, give, make, show, remove, please]
# Where an imperative can start.
tone_order: [^ $tone_opener*, please, ^ _ just, "(so | now) just?", $tone_name &(stop | quit | do not be),
  "^ $tone_opener* $tone_advice_verb _{0,12} ,? and (just | try to)?", dude, bro, guys, how about you just]
tone_do_not: [do not, stop, quit, try not to, try to not, let us not, avoid, refrain from]
tone_stop: [stop, quit, enough, cut, drop, lose, save, skip, ditch, cease, spare (me | us), avoid, refrain from,
  (lay | knock) off, (ease up | easy) on, dispense with, (tone | dial | ratchet) (down | back)]
tone_adjust: [watch, mind, check, change, fix, adjust, moderate, soften, lower, drop, lose, control, curb, work on,
  (tone | dial | ratchet) down]
tone_behave: [be, being, get, getting, act, acting, sound, sounding]
tone_stay: [be, stay, remain,
  "keep (it | this | things | _{0,2} ($tone_message | $tone_discussion | talk))"]

# Suggestions
tone_should:
  - $tone_you $tone_adverb{0,2} (might | may | do | would)? (should | (need | needs | ought | have | got | want | like)
    to | must | could | had? better) $tone_adverb? ((try | learn how?) to | try and | consider | _{1,6} and |
    , _{1,6} ,)?
  - (suggest | recommend | advise | ask | asking | urge | wish | hope | encourage | remind) that? you (to | would |
    could)?
  - ^ $tone_opener* (it is)? time to
  - it would (help | be _) (if you | to)
tone_no_need: ["no (need | reason | call | cause | point | use | excuse | right) (at all)?",
  "you $tone_adverb? (do | did) not $tone_adverb? (need | have)", you (need | should) not,
  not mean you (have | need | get | should), not (necessary | worth), nothing]
tone_ready_to: [can, "(decide | want | care | learn how? | are (ready | willing | able)) to"]

# What the addressee is told to do, after a modal or "if you".
tone_mend:
  - $tone_calm_down
  - ($tone_stay | been | were | are | being) $tone_degree{0,2} ($tone_civil | less $tone_quality)
  - $tone_speak _{0,4} $tone_degree? $tone_civilly
  - ($tone_stop | stopped | dropped | toned down | (were | did)? not) (the | your | be | being | $tone_degree){0,3}
    $tone_article? ($tone_quality | $tone_abuse | $tone_fussing | attitude)

# Questions
tone_why: [^ y, "why (the (fuck | hell | heck) | on earth | exactly)?", how come]
tone_why_you: ["$tone_why (are | do | did | must | would)? not? (you | your) (guys | people)?"]
tone_needlessly: [$tone_filler, (have | got | need) to, feel the need (to | for), get, keep]

# Who else a tone could belong to
tone_someone_else: [$other_person, i, me, my, we, our, his, him, her, their, them, those, $negator, $reporting_verb]
tone_word_near_you:
  - (you | -(is | was) your) (!($tone_someone_else | you | your | would | will | may | think | know | see | get) _){0,5}
    $tone_telltale !people
  - "-($tone_someone_else | am | was | is) $tone_telltale (!($tone_someone_else | if | because | and) _){0,3}
    (you | your | yourself) !can"
tone_third_party: [he, she, him, his, her, they, them, their]
tone_owned_by_another:
  - ($tone_third_party | i am | i was | my | we | our | who | people | someone | 's) _{0,5} ($tone_quality |
    $tone_tree_blame)
tone_disowned:
  - (never | not (to | trying | meant | mean) | sorry | apologize | hate to | i am | i was | my | we | our | he | she |
    his | her | their) _{0,4} ($tone_telltale | $tone_rude)
  - (not | never | non | me as a? | i _{0,3} (sound | seem | be | being)) (be | being | $tone_degree)* ($tone_telltale |
    $tone_rude)

# For trees, which see one word at a time
tone_linking_verb: [$tone_is, get, gets, act, acted, come, comes, came, coming, feel, look, looks]
tone_tree_feeling: [$tone_feeling, mad, sensitive, pissed]
tone_tree_blame: [$tone_tree_feeling, $tone_rude, $tone_tree_fuss, $tone_outburst, $tone_rudely, $tone_tree_abuse]
tone_tree_fuss: [$tone_fussing, whine, whinge, rant, moan, sulk, seethe, overreact, condescend, tantrum, tantrums,
  tirade, meltdown, hysterics]
tone_tree_snide: [$tone_snide, condescension, condescend, condescendingly, snark, snarkily, rudeness, incivility,
  namecalling]
tone_tree_misconduct: [$tone_tree_fuss, $tone_outburst, $tone_touchy, $tone_rude, $tone_tree_abuse]
tone_tree_heed: [$tone_heed, take]
tone_tree_abuse: [condescension, snark, rudeness, incivility, vitriol, insults, namecalling]
tone_tree_manner: [$tone_rude, $tone_tree_fuss, $tone_tree_abuse, politely, nicely, civilly, calmly, respectfully]
# A clause that is asked, supposed or advised is no statement.
tone_not_stated:
  - <?>
  - (if | unless | why | whether | when) you
  - you (would | might | may | should | could | need | will)
