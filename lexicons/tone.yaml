# Words for tone policing. Model-written.
# Blaming a feeling (angry, whining) mostly waves a point away, so those words make "likely" rules.
# Blaming a manner (rude, condescending) is as often a fair complaint, so those make "possible" ones.
version: 1

# Feelings
tone_touchy: [butthurt, butt hurt, asshurt, ass hurt, buttmad, salty, triggered, whiny, whiney, whingy, hysterical,
  oversensitive, over sensitive, hypersensitive, hyper sensitive, thin skinned, touchy, pissy, huffy, stroppy, cranky,
  grumpy, grouchy, testy, tetchy, uptight, shrill, melodramatic, overdramatic, overemotional, overwrought, petulant,
  sulky, ranty, shouty, ragey, pouty, bitchy, hormonal, hotheaded, hot headed, crabby,
  snitty, miffed, peeved, tilted, high strung, "(worked | riled | wound | het) up",
  bent out of shape, up in arms, hot under the collar, hot and bothered, easily (offended | upset | triggered)]
tone_upset: [angry, angrier, madder, saltier, upset, bitter, emotional, defensive, enraged, furious, irate, livid,
  agitated, heated, flustered, rattled, outraged, indignant, offended, dramatic, irritable, unhinged, "pissed off?",
  irritated, fired up, "hurt &(about | that | over)", "sore &(about | that | over | because)",
  "emotionally (unstable | invested | involved | charged | compromised | driven | fragile)",
  "mad !(if | to | as a | scientist | max | men | skills | cute | talented | funny | cool | good | smart | fine)", "-case sensitive !(to !(be | take | handle | have | criticism) | enough)"]
tone_feeling: [$tone_touchy, $tone_upset]
tone_fuss: [whine, whinge, bitch, moan, rant, rage, seethe, sulk, pout, overreact, over react, bellyache, snivel,
  hyperventilate, freak out, flip out, lash out, spaz out, "(throw | have | pitch) $tone_fit"]
tone_fussing: [whining, whinging, whingeing, whineing, bitching, moaning, ranting, raving, raging, seething, sulking,
  pouting, fuming, overreacting, over reacting, bellyaching, sniveling, snivelling, hyperventilating, bleating,
  screeching, shrieking, griping, wailing, squealing, blubbering, bawling, grumbling, carping, kvetching, bellowing,
  "stamping your _? (foot | feet)", "stomping your _? (foot | feet)", "(freaking | flipping | lashing | spazzing) out", "(throwing | having) $tone_fit",
  "(foaming | frothing) at the mouth", losing your (mind | shit | cool | temper), flying off the handle,
  "clutching your? pearls", (getting | letting) $tone_knickers]
tone_shout: [shout, yell, scream, cry, swear, curse, cuss, snap]
tone_shouting: [shouting, yelling, screaming, swearing, cursing, cussing, snapping]
tone_fit: ["(a | an | another | such a | this | your) _{0,2} (tantrum | fit | hissy fit | meltdown | cow | conniption | strop)", tantrums]
tone_knickers: ["(your | his | her | their) _? (panties | knickers | undies | underwear | jimmies) (all | so)?
  (in a _? (bunch | twist | wad | knot | bundle) | get? (twisted | bunched | rustled))"]
tone_outburst: [whining, whinging, whine, bitching, moaning, rant, rants, ranting, rantings, ravings, tirade, tirades,
  diatribe, diatribes, screed, tantrum, tantrums, hissy fit, meltdown, outburst, outbursts, hysteria, hysterics,
  histrionics, melodrama, theatrics, overreaction, butthurt, saltiness, bitterness, defensiveness, pearl clutching,
  whingeing, whines, sulking, pouting, temper tantrum, pity party, sob story, freakout, hyperventilating]
tone_anger: [anger, rage, outrage, emotion, emotions, temper, fury, indignation, salt]
tone_crybaby: [crybaby, crybabies, cry baby, cry babies, whiner, whiners, whinger, drama queen, snowflake, snowflakes,
  hothead, prima donna, primadonna, sore loser, sore losers]

# Manners
tone_rude: [rude, ruder, condescending, patronizing, patronising, hostile, aggressive, passive aggressive, combative,
  confrontational, antagonistic, belligerent, abrasive, snarky, snide, snippy, snotty, snappy, sassy, smug, sarcastic,
  dismissive, disrespectful, impolite, uncivil, incivil, discourteous, unprofessional, unfriendly, unkind, harsh, curt,
  accusatory, inflammatory, vitriolic, caustic, argumentative, preachy, sanctimonious, self righteous, pompous,
  flippant, uppity, snooty, haughty, catty, brusque, contemptuous, derisive, ill mannered, bad mannered, foul mouthed,
  strident, sneering, pushy, mean spirited, holier than thou, high and mighty]
# These blame a manner only after "being", "so" and the like, or before "tone".
tone_harsh: [$tone_rude, mean, nasty, insulting, offensive, abusive, arrogant, obnoxious, negative, hateful, toxic,
  unpleasant, vulgar, crude, personal, loud, mocking, demanding, entitled, judgmental, snobby, dickish, douchey]
tone_quality: [$tone_rude, $tone_touchy, angry, emotional, bitter, defensive, heated, dramatic, nasty, insulting, abusive,
  arrogant, obnoxious]
tone_bad: [$tone_feeling, $tone_harsh]
tone_rudeness: [rudeness, condescension, hostility, aggression, aggressiveness, vitriol, venom, snark, snarkiness,
  sarcasm, smugness, sass, incivility, disrespect, nastiness, negativity, belligerence, profanity, profanities,
  swearing, cursing, shouting, yelling, screaming, name calling, namecalling, caps lock, capslock, all caps,
  "(foul | bad | strong | vulgar | abusive) language"]
tone_abuse: [$tone_rudeness, insults, personal attacks, personal attack, ad hominem, ad hominems]
tone_rudely: [rudely, condescendingly, patronizingly, patronisingly, dismissively, smugly, snidely, snarkily, angrily,
  hysterically]
tone_civil: ["civil !(war | rights | union | unions | law | servant | servants | engineer)", polite, politer,
  respectful, courteous, calm, calmer, nicer, kinder, friendlier, gentler, cordial, diplomatic, tactful, constructive,
  civilized, civilised, level headed]
tone_civilly: [civilly, politely, nicely, nicer, respectfully, courteously, calmly, diplomatically, tactfully,
  constructively, "more (kindly | gently | appropriately | professionally | rationally | maturely)",
  "like (an adult | adults | a grown up | a grownup)", "less (aggressively | emotionally | harshly | $tone_rudely)",
  "(in | with) a? (more | less)? ($tone_civil | $tone_bad) (way | manner | fashion | tone | terms | voice)",
  "without (all | being | getting | sounding | resorting to | the | so | such)*
  ($tone_bad | $tone_abuse | $tone_fussing | attitude)"]

# What is criticised
tone_voice: ["-(skin | guitar | bass | muscle | ring | dial | colour | color | amp | hair) tone !(deaf | policing | knob | control)"]
tone_delivery: [$tone_voice, "attitude !(indicator | to | toward | towards | about | on)", demeanor, demeanour, manners]
tone_message: [comment, comments, reply, replies, response, responses, post, posts, message, messages, remark, remarks,
  answer, answers, email, emails, words, wording, phrasing, language, rhetoric, reaction, tone, attitude, manner,
  style, delivery, voice, statement, statements, accusation, accusations, criticism, question, questions,
  argument, arguments, behavior, behaviour, feedback, review, tweet, tweets, edit, writing, suggestion, retort,
  commentary, stance, appeal, note, letter, text, critique, complaint, complaints, assessment, objection, thread, comeback, rebuttal]
tone_speak: [ask, asked, asking, say, said, saying, put, putting, speak, spoke, speaking, talk, talked, talking, phrase,
  phrased, phrasing, word, worded, rephrase, reword, write, wrote, written, explain, explained, express, expressed,
  argue, argued, disagree, discuss, debate, respond, responded, reply, replied, communicate, behave, engage, make, made]

# Grammar
tone_degree: [so, too, very, really, way, far, much, quite, pretty, rather, super, all, awfully, overly, extremely,
  incredibly, terribly, mighty, somewhat, slightly, fairly, unnecessarily, needlessly, excessively, unreasonably,
  irrationally, ridiculously, unduly, amazingly, completely, totally, utterly, downright, plain, almost, real, hella,
  friggin, frigging, freakin, fucking, damn, goddamn, bloody, freaking, this, that, more, increasingly, over, oh so, wildly, highly, deeply, visibly, unbelievably,
  strangely, weirdly, oddly, especially, particularly, absolutely, kind of, sort of,
  a (little | wee | tiny) bit, a bit, a little, a tad, a touch, a lot]
tone_adverb: [just, still, always, clearly, obviously, really, sure, seriously, actually, literally, honestly, simply,
  only, also, now, apparently, evidently, probably, certainly, definitely, constantly, personally, already, even, all,
  both, again, here, basically, merely, truly, genuinely, suddenly, currently, consistently, continually, the one, the one who is, the only one]
tone_you: ["you (guys | people | lot | two | folks | sir | all)?"]
tone_is: [is, are, was, were, be, been, being, seem, seems, seemed, sound, sounds, sounded, sounding, appear, appears,
  getting, got, gotten, feeling, felt, feels, become, becoming, became, acting, reads,
  (come | comes | came | coming) (off as | across as | off | across)]
tone_filler: [$tone_degree, $tone_adverb, $tone_is, to be, to get, starting to, beginning to]
# "you are", "you do seem to be getting a bit", and so on, up to the adjective.
tone_you_are: ["-($modal | to | with | at | above | below | around | behind | from | against)
  $tone_you $tone_adverb{0,2} (do | have)? $tone_is $tone_filler{0,6}"]
# What follows a finished predicate, and never a noun that the adjective describes.
tone_rest: [<end>, dude, bro, bruh, mate, buddy, pal, guys, folks, everyone,
  $conjunction, about, at, over, that, when, with, for, on, if, here, there, now, today, lol,
  lmao, haha, huh, eh, much, though, again, right now, already, yet, please, a bit, a little, i, you, it is]
tone_opener: [$interjection, $conjunction, "!people $address", everybody, maybe, perhaps, kindly, do !not, go, god, jesus, christ, omg, damn,
  alright, come on, how about, how about you, let us, all, try to, try and, fucking, op, really, first, again]
# Any word may be a name, so that no result depends on which name it is.
tone_name: ["^^ $tone_opener* !($other_person | $determiner | $modal | $negator | i | we | you | to | things) _"]
tone_vocative: ["!(me | us | him | her | them | it | $determiner) _ (<end> | it | you | i | this | please)"]
tone_advice_verb: [go, take, get, try, step, read, stop, grow, shut, back, log, pay, fix, learn, do, accept, admit, quit]
# Where an imperative can start.
tone_order: ["^ $tone_opener*", please, "^ _ just", "(so | now) just?", $tone_name &(stop | quit | do not be),
  "^ $tone_opener* $tone_advice_verb _{0,8} and (just | try to)?"]
tone_should: ["$tone_you $tone_adverb{0,2} (might | may | do | would)? (should | need to | needs to | ought to | have to |
  got to | must | could | better | had better | want to) $tone_adverb? (try to | learn to | learn how to | try and | _{1,6} and | , _{1,6} ,)?",
  "(suggest | recommend | advise | ask | urge | wish | encourage | remind) that? you (to | would | could)?",
  "^ $tone_opener* (it is)? time to", "it would (help | be _) (if you | to)"]
tone_calm_down: ["(calm | simmer) (the (fuck | hell | f) | right | yourself | it)? down",
  "(settle (the fuck)? down | cool (down | off | it)) !(,? (and | then) !(think | read | stop | listen | try) | before !you |
  after | for | in | with !the)", cool your jets, just breathe,
  "chill (the (fuck | hell | f))? out", chillax, "lighten (the (fuck | hell))? up", calm your (tits | ass | self),
  calm yourself, take a chill pill, "take (a | some | a few | a couple of?) deep? (breath | breaths | breather)",
  get a (grip | hold of yourself), hold your temper, compose yourself, control yourself, count to ten,
  "(pull | get) yourself together", keep your (hair | shirt | pants) on,
  "(get | grow | develop) (a | some)? (thicker | thick | tougher) skin", toughen up, unclench, untwist your,
  get your (panties | knickers) (out | untwisted), "(take | dial | bring | turn) it (down | back) a (notch | bit)"]
tone_why: [^ y, "why (the (fuck | hell | heck) | on earth | exactly)?", how come]
tone_no_need: ["no (need | reason | call | cause | point | use) (at all)?", "you $tone_adverb? (do | did) not $tone_adverb? (need | have)",
  you need not, "you should not", "not mean you (have | need | get)", "no excuse", "not (necessary | worth)", nothing]
tone_refuse: ["(i | we | nobody | no one | people) (am | are | is | will | can | would | do | really | just | simply)* (not | refuse to | going to | want to)+",
  "(nobody | no one) (will | is going to | wants to)", "(hard | difficult | impossible) (for _)? to"]
tone_heed: [listen, engage, respond, reply, answer, read, continue, talk, discuss, debate, argue, help, bother, deal,
  "take _{1,3} seriously"]
tone_discussion: [conversation, conversations, discussion, discussions, debate, discourse, dialogue, argument, exchange]
tone_unable: ["you $tone_adverb{0,2} (can not | could not | refuse to | do not know how to)",
  "you _{0,4} (unable to | not able to | incapable of | not capable of)"]
# Any blame for a manner, as a noun phrase or a gerund.
tone_misconduct: [$tone_delivery, $tone_outburst, $tone_abuse, $tone_fussing, $tone_anger, crying, "calling _ names",
  "insulting (me | people | others)", "(being | getting | acting | becoming) $tone_degree* (a | an)? $tone_bad"]
tone_does_not: ["(does | do | will | is | are) _? (not | never) _{0,2}"]
# An unknown word between "you are" and an adjective is mostly an adverb, but these are not.
tone_not_a_modifier: [$negator, $other_person, $determiner, me, us, him, her, them, right, rightly, rightfully,
  justifiably, understandably, allowed, entitled, free, case, rarely, seldom, less, to, if, when, like, saying, making]
