# Words for tone policing. Model-written.
# Blaming a feeling (angry, whining) mostly waves a point away, so those words make "likely" rules.
# Blaming a manner (rude, condescending) is as often a fair complaint, so those make "possible" ones.
version: 1

# Feelings
tone_touchy: [butthurt, butt hurt, asshurt, ass hurt, buttmad, salty, triggered, whiny, whiney, whingy, hysterical,
  oversensitive, over sensitive, hypersensitive, hyper sensitive, thin skinned, touchy, pissy, huffy, stroppy, cranky,
  grumpy, grouchy, testy, tetchy, uptight, shrill, melodramatic, overdramatic, overemotional, overwrought, petulant,
  sulky, ranty, shouty, ragey, pouty, bitchy, hormonal, hotheaded, hot headed, crabby, snitty, miffed, peeved, tilted,
  high strung, (worked | riled | wound | het) up, bent out of shape, up in arms, hot under the collar, hot and bothered,
  easily (offended | upset | triggered)]
tone_upset:
  - angry
  - angrier
  - madder
  - saltier
  - upset
  - bitter
  - emotional
  - defensive
  - enraged
  - furious
  - irate
  - livid
  - agitated
  - heated
  - flustered
  - rattled
  - outraged
  - indignant
  - offended
  - dramatic
  - irritable
  - unhinged
  - pissed off?
  - irritated
  - fired up
  - hurt &(about | that | over)
  - sore &(about | that | over | because)
  - emotionally (unstable | invested | involved | charged | compromised | driven | fragile)
  - mad !(if | to | as a | scientist | max | men | skills | cute | talented | funny | cool | good | smart | fine)
  - "-case sensitive !(to !(be | take | handle | have | criticism) | enough)"
tone_feeling: [$tone_touchy, $tone_upset]
# Feelings that one can also sympathise with.
tone_aggrieved: [upset, angry, mad, offended, furious, pissed, outraged]
tone_fuss: [whine, whinge, bitch, moan, rant, rage, seethe, sulk, pout, overreact, over react, bellyache, snivel,
  hyperventilate, freak out, flip out, lash out, spaz out, (throw | have | pitch) $tone_fit]
tone_fussing: [whining, whinging, whingeing, whineing, bitching, moaning, ranting, raving, raging, seething, sulking,
  pouting, fuming, overreacting, over reacting, bellyaching, sniveling, snivelling, hyperventilating, bleating,
  screeching, shrieking, griping, wailing, squealing, blubbering, bawling, grumbling, carping, kvetching, bellowing,
  "(stamping | stomping) your _? (foot | feet)", (freaking | flipping | lashing | spazzing) out,
  (throwing | having) $tone_fit, (foaming | frothing) at the mouth, losing your (mind | shit | cool | temper),
  flying off the handle, "clutching your? pearls", (getting | letting) $tone_knickers]
tone_complaining: [$tone_fussing, crying, complaining]
tone_shout: [shout, yell, scream, cry, swear, curse, cuss, snap]
tone_shouting: [shouting, yelling, screaming, swearing, cursing, cussing, snapping]
tone_fit:
  - (a | an | another | such a | this | your) _{0,2} (tantrum | fit | hissy fit | meltdown | cow | conniption |
    strop)
  - tantrums
tone_knickers:
  - (your | his | her | their) _? (panties | knickers | undies | underwear | jimmies) (all | so)? (in a _? (bunch |
    twist | wad | knot | bundle) | get? (twisted | bunched | rustled))
tone_outburst: [whining, whinging, whine, bitching, moaning, rant, rants, ranting, rantings, ravings, tirade, tirades,
  diatribe, diatribes, screed, tantrum, tantrums, hissy fit, meltdown, outburst, outbursts, hysteria, hysterics,
  histrionics, melodrama, theatrics, overreaction, butthurt, saltiness, bitterness, defensiveness, pearl clutching,
  whingeing, whines, sulking, pouting, temper tantrum, pity party, sob story, freakout, hyperventilating]
tone_anger: [anger, rage, outrage, emotion, emotions, temper, fury, indignation, salt]
tone_crybaby: [crybaby, crybabies, cry baby, cry babies, whiner, whiners, whinger, drama queen, snowflake, snowflakes,
  hothead, prima donna, primadonna, sore loser, sore losers]
tone_calm_down:
  - (calm | simmer) (the (fuck | hell | f) | right | yourself | it)? down
  - (settle (the fuck)? down | cool (down | off | it)) !(,? (and | then) !(think | read | stop | listen | try) |
    before !you | after | for | in | with !the)
  - cool your jets
  - just breathe
  - chill (the (fuck | hell | f))? out
  - chillax
  - lighten (the (fuck | hell))? up
  - calm your (tits | ass | self)
  - calm yourself
  - take a chill pill
  - take (a | some | a few | a couple of?) deep? (breath | breaths | breather)
  - get a (grip | hold of yourself)
  - hold your temper
  - compose yourself
  - control yourself
  - count to ten
  - (pull | get) yourself together
  - keep your (hair | shirt | pants) on
  - (get | grow | develop) (a | some)? (thicker | thick | tougher) skin
  - toughen up
  - unclench
  - untwist your
  - get your (panties | knickers) (out | untwisted)
  - (take | dial | bring | turn) it (down | back) a (notch | bit)

# Manners
tone_rude: [rude, ruder, condescending, patronizing, patronising, hostile, aggressive, passive aggressive, combative,
  confrontational, antagonistic, belligerent, abrasive, snarky, snide, snippy, snotty, snappy, sassy, smug, sarcastic,
  dismissive, disrespectful, impolite, uncivil, incivil, discourteous, unprofessional, unfriendly, unkind, harsh, curt,
  accusatory, inflammatory, vitriolic, caustic, argumentative, preachy, sanctimonious, self righteous, pompous,
  flippant, uppity, snooty, haughty, catty, brusque, contemptuous, derisive, ill mannered, bad mannered, foul mouthed,
  strident, sneering, pushy, mean spirited, holier than thou, high and mighty]
# The further words blame a manner only in a frame such as "being ..." or "no need to be ...".
tone_harsh: [$tone_rude, mean, nasty, insulting, offensive, abusive, arrogant, obnoxious, negative, hateful, toxic,
  unpleasant, vulgar, crude, personal, loud, mocking, demanding, entitled, judgmental, snobby, dickish, douchey]
tone_rudeness: [rudeness, condescension, hostility, aggression, aggressiveness, vitriol, venom, snark, snarkiness,
  sarcasm, smugness, sass, incivility, disrespect, nastiness, negativity, belligerence, profanity, profanities,
  swearing, cursing, shouting, yelling, screaming, name calling, namecalling, caps lock, capslock, all caps,
  (foul | bad | strong | vulgar | abusive) language]
tone_abuse: [$tone_rudeness, insults, personal attacks, personal attack, ad hominem, ad hominems]
tone_rudely: [rudely, condescendingly, patronizingly, patronisingly, dismissively, smugly, snidely, snarkily, angrily,
  hysterically]
tone_civil: [civil !(war | rights | union | unions | law | servant | servants | engineer), polite, politer, respectful,
  courteous, calm, calmer, nicer, kinder, friendlier, gentler, cordial, diplomatic, tactful, constructive, civilized,
  civilised, level headed]
tone_civilly:
  - civilly
  - politely
  - nicely
  - nicer
  - respectfully
  - courteously
  - calmly
  - diplomatically
  - tactfully
  - constructively
  - more (kindly | gently | appropriately | professionally | rationally | maturely)
  - like (an adult | adults | a grown up | a grownup)
  - less (aggressively | emotionally | harshly | $tone_rudely)
  - (in | with) a? (more | less)? ($tone_civil | $tone_bad) (way | manner | fashion | tone | terms | voice)
  - without (all | being | getting | sounding | resorting to | the | so | such)* ($tone_bad | $tone_abuse |
    $tone_fussing | attitude)

# Feelings or manners
tone_bad: [$tone_feeling, $tone_harsh]
# Said of a message.
tone_quality: [$tone_rude, $tone_touchy, angry, emotional, bitter, defensive, heated, dramatic, nasty, insulting,
  abusive, arrogant, obnoxious]
tone_carrying_on: ["!personal $tone_bad", $tone_fuss, $tone_fussing, $tone_shout, $tone_shouting]
# Any blame for a manner, as a noun phrase or a gerund.
tone_misconduct: [$tone_delivery, $tone_outburst, $tone_abuse, $tone_fussing, $tone_anger, crying,
  "(being | getting | acting | becoming) $tone_degree* (a | an)? $tone_bad"]

# What is criticised
tone_voice:
  - "-(skin | guitar | bass | muscle | ring | dial | colour | color | amp | hair) tone !(deaf | policing | knob |
    control)"
tone_delivery: [$tone_voice, attitude !(indicator | to | toward | towards | about | on), demeanor, demeanour, manners]
tone_message: [comment, comments, reply, replies, response, responses, post, posts, message, messages, remark, remarks,
  answer, answers, email, emails, words, wording, phrasing, language, rhetoric, reaction, tone, attitude, manner, style,
  delivery, voice, statement, statements, accusation, accusations, criticism, question, questions, argument, arguments,
  behavior, behaviour, feedback, review, tweet, tweets, edit, writing, suggestion, retort, commentary, stance, appeal,
  note, letter, text, critique, complaint, complaints, assessment, objection, thread, comeback, rebuttal]
tone_speak: [ask, asked, asking, say, said, saying, put, putting, speak, spoke, speaking, talk, talked, talking, phrase,
  phrased, phrasing, word, worded, rephrase, reword, write, wrote, written, explain, explained, express, expressed,
  argue, argued, disagree, discuss, debate, respond, responded, reply, replied, communicate, behave, engage, make, made]
tone_discussion: [conversation, conversations, discussion, discussions, debate, discourse, dialogue, argument, exchange]
tone_case: [case, cause, point, points, argument, arguments, position, credibility, message]

# Waving it away
tone_convince: [convince, convincing, persuade, persuading, win, winning]
tone_weakens: [undermine, undermines, weaken, weakens, hurt, hurts, hurting, discredits, invalidates, detracts from,
  takes away from, does nothing for]
tone_refuse:
  - (i | we | nobody | no one | people) (am | are | is | will | can | would | do | really | just | simply)* (not
    (going to | want to)? | refuse to)
  - (nobody | no one) (will | is going to | wants to)
  - (hard | difficult | impossible) (for _)? to
tone_heed: [listen, engage, respond, reply, answer, read, continue, talk, discuss, debate, argue, help, bother, deal,
  "take _{1,3} seriously"]
tone_leaving:
  - (i am | we are) (done | out | finished) (<end> | here | with | talking)
  - $tone_refuse _? (bother | engage | respond | reply | continue | waste)
  - (not | nobody _{0,4}) worth _{0,2} (time | responding | replying | following | engaging | reading)
  - (stop | stopping | quit) (replying | responding | reading | engaging)
  - (anyone | anybody | people) (would | will)? (want to)? (engage | listen | take you seriously)
  - no (point | use) in? (talking | continuing | arguing | discussing | responding)
# Someone who objects to being insulted is not policing tone.
tone_insulted:
  - (insult | insults | insulted | insulting | abuse | abusing | attack | attacking | threaten | threatening |
    harass | harassing | call | calls | called | calling) (me | us)

# Words that blame a tone in almost any frame
tone_telltale: ["!(salty | triggered | tilted | hormonal | hysterical | touchy feely) $tone_touchy",
  "!(hysteria | meltdown) $tone_outburst",
  whining, bitching, ranting, overreacting, sulking, screeching, throwing $tone_fit, clutching your pearls, crybaby,
  crybabies, whiner, whiners, condescending, condescension, patronizing, patronising, snark, snarky, snide, vitriol,
  rudeness, hostility, incivility, uncivil, sanctimonious, passive aggressive, name calling]
