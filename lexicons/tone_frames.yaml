# The grammar around the words of tone.yaml. Model-written.
version: 1

# Statements
tone_degree: [so, too, very, really, way, far, much, quite, pretty, rather, super, all, awfully, overly, extremely,
  incredibly, terribly, mighty, somewhat, slightly, fairly, unnecessarily, needlessly, excessively, unreasonably,
  irrationally, ridiculously, unduly, amazingly, completely, totally, utterly, downright, plain, almost, real, hella,
  friggin, frigging, freakin, fucking, damn, goddamn, bloody, freaking, this, that, more, increasingly, over, oh so,
  wildly, highly, deeply, visibly, unbelievably, strangely, weirdly, oddly, especially, particularly, absolutely,
  kind of, sort of, a (little | wee | tiny) bit, a bit, a little, a tad, a touch, a lot]
tone_adverb: [just, still, always, clearly, obviously, really, sure, seriously, actually, literally, honestly, simply,
  only, also, now, apparently, evidently, probably, certainly, definitely, constantly, personally, already, even, all,
  both, again, here, basically, merely, truly, genuinely, suddenly, currently, consistently, continually, the one,
  the one who is, the only one]
tone_you: ["you (guys | people | lot | two | folks | sir | all)?"]
tone_is: [is, are, was, were, be, been, being, seem, seems, seemed, sound, sounds, sounded, sounding, appear, appears,
  getting, got, gotten, feeling, felt, feels, become, becoming, became, acting, reads,
  (come | comes | came | coming) (off as | across as | off | across)]
tone_filler: [$tone_degree, $tone_adverb, $tone_is, to be, to get, starting to, beginning to]
# "you are", "you do seem to be getting a bit", and so on, up to the adjective.
tone_you_are:
  - "-($modal | to | with | at | above | below | around | behind | from | against) $tone_you $tone_adverb{0,2} (do |
    have)? $tone_is $tone_filler{0,6}"
tone_you_sound_like:
  - $tone_you $tone_adverb{0,2} (sound | seem | come (off | across)) (like | as) (a | an | some)
# An unknown word between "you are" and an adjective is mostly an adverb, but these are not.
tone_not_a_modifier: [$negator, $other_person, $determiner, me, us, him, her, them, right, rightly, rightfully,
  justifiably, understandably, allowed, entitled, free, case, rarely, seldom, less, to, if, when, like, saying, making]
# What follows a finished predicate, and never a noun that the adjective describes.
tone_rest: [<end>, dude, bro, bruh, mate, buddy, pal, guys, folks, everyone, $conjunction, about, at, over, that, when,
  with, for, on, if, here, there, now, today, lol, lmao, haha, huh, eh, much, though, again, right now, already, yet,
  please, a bit, a little, i, you, it is]
tone_unable:
  - you $tone_adverb{0,2} (can not | could not | refuse to | fail to | do not know how to)
  - you _{0,4} (unable to | not able to | incapable of | not capable of)
tone_does_not: ["(does | do | will | is | are) _? (not | never) _{0,2}"]

# Directives
tone_opener: [$interjection, $conjunction, "!people $address", everybody, maybe, perhaps, kindly, do !not, go, god,
  jesus, christ, omg, damn, alright, come on, how about, how about you, let us, all, try to, try and, fucking, op,
  really, first, again]
# Any word may be a name, so that no result depends on which name it is.
tone_name:
  - ^^ $tone_opener* !($other_person | $determiner | $modal | $negator | i | we | you | to | things) _
tone_vocative:
  - "!(me | us | him | her | them | it | $determiner) _ (<end> | it | you | i | this | please)"
tone_advice_verb: [go, take, get, try, step, read, stop, grow, shut, back, log, pay, fix, learn, do, accept, admit,
  quit]
# Where an imperative can start.
tone_order: [^ $tone_opener*, please, ^ _ just, "(so | now) just?", $tone_name &(stop | quit | do not be),
  "^ $tone_opener* $tone_advice_verb _{0,8} and (just | try to)?"]
tone_do_not: [do not, stop, quit, try not to, try to not, avoid, refrain from]
tone_stop: [stop, quit, enough, cut, drop, lose, save, skip, spare (me | us), avoid, refrain from, lay off, ease up on,
  (tone | dial) (down | back)]
tone_adjust: [watch, mind, check, change, fix, adjust, moderate, soften, lower, drop, lose, control, curb, work on]
tone_behave: [be, being, get, getting, act, acting, sound, sounding]
tone_stay: [be, stay, remain, keep (it | this | things | (the | your | this) _)]

# Suggestions
tone_should:
  - $tone_you $tone_adverb{0,2} (might | may | do | would)? (should | need to | needs to | ought to | have to | got
    to | must | could | better | had better | want to) $tone_adverb? (try to | learn to | learn how to | try and |
    _{1,6} and | , _{1,6} ,)?
  - (suggest | recommend | advise | ask | urge | wish | encourage | remind) that? you (to | would | could)?
  - ^ $tone_opener* (it is)? time to
  - it would (help | be _) (if you | to)
tone_no_need: ["no (need | reason | call | cause | point | use) (at all)?",
  "you $tone_adverb? (do | did) not $tone_adverb? (need | have)", you need not, you should not,
  not mean you (have | need | get), no excuse, not (necessary | worth), nothing]
tone_ready_to: [can, "(decide | want | care | learn how? | are (ready | willing | able)) to"]

# Questions
tone_why: [^ y, "why (the (fuck | hell | heck) | on earth | exactly)?", how come]
tone_why_you: ["$tone_why (are | do | did | must | would)? not? (you | your)"]
tone_needlessly: [$tone_filler, have to, got to, need to, feel the need to, get, keep]

# A telltale word near "you"
tone_someone_else: [$other_person, i, me, my, we, our, his, him, her, their, them, those, $negator, $reporting_verb]
tone_word_near_you:
  - (you | -(is | was) your) (!($tone_someone_else | you | your | would | will | may | think) ~){0,9}
    $tone_telltale !people
  - "-($tone_someone_else | am | was | is) $tone_telltale (!$tone_someone_else _){0,4} (you | your | yourself) !can"
tone_disowned:
  - (never | not (to | trying | meant | mean) | sorry | hate to | do not want | i | my | we | our | he | she | they)
    _{0,4} $tone_telltale
  - $negator (be | being | $tone_degree)* $tone_telltale
  - $tone_insulted
