# Words for tone policing. Model-written.
# Blaming a feeling (angry, whining) mostly waves a point away. Blaming a manner (rude, condescending) is as
# often a fair complaint. Rules keep the two apart, so that each gets its own certainty.
version: 1

# Feelings
tone_touchy: [butthurt, (butt | ass | but) hurt, asshurt, buttmad, assmad, salty, triggered, whiny, whiney, whingy,
  hysterical, oversensitive, hypersensitive, (over | hyper) sensitive, thin skinned, touchy, pissy, huffy, stroppy,
  cranky, grumpy, grouchy, testy, tetchy, uptight, shrill, melodramatic, overdramatic, overemotional, overwrought,
  hyperbolic, histrionic, petulant, peevish, sulky, ranty, shouty, ragey, pouty, bitchy, hormonal, hotheaded,
  hot headed, crabby, snitty, prickly, ornery, ratty, twitchy, moody, miffed, peeved, tilted, apoplectic, high strung,
  (short | hot | bad) tempered,
  (worked | riled | wound | het) up !(the | to), in a (huff | lather | snit | tizzy | strop), on edge !of,
  bent out of shape, up in arms, hot (under the collar | and bothered),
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
  - incensed
  - agitated
  - heated
  - flustered
  - rattled
  - riled
  - outraged
  - indignant
  - resentful
  - offended
  - dramatic
  - irritable
  - unhinged
  - pissed off?
  - irritated
  - aggravated
  - inflamed
  - infuriated
  - frustrated &(because | <end>)
  - fired up
  - (hurt | sore) &(about | that | over | because)
  - emotionally (unstable | invested | involved | charged | compromised | driven | fragile)
  - mad !(if | to | as a | scientist | max | men | skills | cute | talented | funny | cool | good | smart | fine)
  - "-case sensitive !(to !(be | take | handle | have | criticism) | enough)"
tone_feeling: [$tone_touchy, $tone_upset]
# Feelings that one can also sympathise with.
tone_aggrieved: [upset, angry, offended, furious, pissed, outraged]
tone_fuss: [whine, whinge, bitch, moan, rant, rage, seethe, sulk, pout, overreact, over react, bellyache, snivel, gripe,
  grouse,
  bleat, screech, kvetch, hyperventilate, (freak | flip | lash | spaz) out, go (ballistic | berserk), fly off the handle,
  (froth | foam) at the mouth,
  (throw | have | pitch) $tone_fit]
tone_fussing: [whining, whinging, whingeing, whineing, bitching, moaning, ranting, raving, raging, seething, sulking,
  pouting, fuming, overreacting, over reacting, bellyaching, sniveling, snivelling, hyperventilating, bleating,
  screeching, shrieking, griping, wailing, squealing, blubbering, bawling, grumbling, carping, kvetching, bellowing,
  "(stamping | stomping) your _? (foot | feet)", (freaking | flipping | lashing | spazzing) out, going ballistic,
  (throwing | having) $tone_fit, (foaming | frothing) at the mouth, losing your (mind | shit | cool | temper),
  huffing and puffing, flying off the handle, "clutching your? pearls", playing the victim]
tone_complaining: [$tone_fussing, crying, complaining]
tone_shout: [shout, yell, scream, cry, swear, curse, cuss, snap]
tone_shouting: [shouting, yelling, screaming, swearing, cursing, cussing, snapping]
tone_fit:
  - (a | an | another | such a | this | your) _{0,2} (tantrum | fit | meltdown | cow | conniption | strop | aneurysm)
  - tantrums
tone_underwear: [panties, knickers, undies, underwear, jimmies]
tone_knickers:
  - (your | his | her | their) _? $tone_underwear (all | so)? (in a _? (bunch | twist | wad | knot | bundle) |
    get? (twisted | bunched | rustled))
tone_outburst: [whining, whinging, whine, bitching, moaning, rant, rants, ranting, rantings, ravings, tirade, tirades,
  diatribe, diatribes, screed, harangue, tantrum, tantrums, hissy fit, meltdown, outburst, outbursts, hysteria,
  hysterics, histrionics, melodrama, theatrics, overreaction, overreactions, butthurt, saltiness, bitterness,
  defensiveness, petulance, pearl clutching, whingeing, whines, sulking, pouting, griping, bleating, bellyaching,
  temper (tantrum | tantrums), pity party, freakout, hyperventilating, knee jerk (reaction | response)]
tone_anger: [anger, rage, outrage, emotion, emotions, temper, fury, indignation, resentment, salt]
tone_hurt_feelings: [feelings, feels, feelz, fee fees, feefees, sensibilities]
tone_crybaby: [crybaby, crybabies, cry (baby | babies), whiner, whiners, whinger, drama queen, snowflake, snowflakes,
  hothead, sourpuss, prima donna, primadonna, sore (loser | losers)]
tone_calm_down:
  - (calm | simmer | chill) (the (fuck | hell | f) | right | (your | yo) _{1,2} | yourself | it)? down
  - (settle (the fuck)? down | cool (down | off | it | out)) !(,? (and | then) !(think | read | stop | listen | try) |
    before !you | after | for | in | with !the)
  - (chill (the (fuck | hell | f))? out | (lighten | toughen | harden) (the _)? up)
  - (calm | cool | hold) your (tits | ass | self | shit | jets | temper)
  - (calm | compose | control) yourself
  - (take | have) a _? chill pill
  - take (a | some | a few | a couple of?) deep? (breath | breaths) !of
  - get a (fucking | damn)? (grip !on | hold of yourself)
  - (pull | get) yourself together
  - (count | counting) to ten
  - keep your (hair | shirt | pants) on
  - (get | grow | develop) (a | some)? (thicker | thick | tougher) skin
  - (untwist | unbunch | get | pull | pick) your $tone_underwear (out | untwisted | <end>)
  - (take | dial | bring | turn) it (down | back) a (notch | bit)
  - (get | grow) a? sense of (humor | humour)
  - keep a (cool | level) head
  - get (the | that) _? chip off
  - just breathe
  - chillax
  - unclench

# Manners. The first words blame the way that something was said, whatever their subject.
tone_snide: [condescending, patronizing, patronising, snarky, snide, snippy, snotty, passive aggressive, uncivil,
  incivil, discourteous, supercilious, sanctimonious, dismissive, accusatory, uppity, holier than thou]
tone_rude: [$tone_snide, rude, ruder, rudest, hostile, aggressive, agressive, combative, confrontational, antagonistic,
  belligerent, abrasive, snappy, sassy, smug, disrespectful, impolite, unprofessional, unfriendly, unwelcoming, unkind,
  harsh, curt, inflammatory, vitriolic, caustic, acerbic, argumentative, preachy, self righteous, pompous, bombastic,
  flippant, snooty, haughty, catty, brusque, contemptuous, derogatory, scornful, disdainful, derisive, belittling,
  demeaning,
  (ill | bad) mannered, foul mouthed, strident, sneering, hectoring, pushy, mean spirited, high handed, high and mighty]
# The further words blame a manner only in a frame such as "being ..." or "no need to be ...".
tone_harsh: [$tone_rude, mean, nasty, insulting, offensive, abusive, arrogant, obnoxious, negative, hateful, toxic,
  unpleasant, vulgar, crude, crass, personal, loud, mocking, demanding, entitled, judgmental, snobby, snobbish, dickish,
  douchey, spiteful, cocky, bossy, pedantic, petty, anal]
tone_boor: [dick, jerk, ass, asshole, prick, douche, douchebag]
tone_rudeness: [rudeness, condescension, hostility, aggression, aggressiveness, vitriol, venom, snark, snarkiness,
  sarcasm !(detector | meter | tag), smugness, sass, incivility, disrespect, nastiness, negativity, belligerence, antagonism, animosity,
  sanctimony, invective,
  mudslinging, pomposity, scorn, profanity,
  profanities, swearing, cursing, cussing, shouting, yelling, screaming, name calling, namecalling, caps lock, capslock,
  all (caps | capitals | capital letters), (foul | bad | strong | vulgar | abusive | offensive) language]
tone_attacks: [insults, personal (attack | attacks | shots | jabs | digs | insults | remarks), ad (hominem | hominems)]
tone_abuse: [$tone_rudeness, $tone_attacks]
tone_rudely: [rudely, condescendingly, patronizingly, patronisingly, dismissively, smugly, snidely, snarkily, angrily,
  hysterically]
tone_talk_down: [condescend, condescended, patronize, patronise, mansplain, (talk | talking | talked) down, sneer, berate]
tone_civil: [civil !(war | rights | union | unions | law | servant | servants | engineer | suit), polite, politer,
  respectful, courteous, calm, calmer, nicer, kinder, friendlier, gentler, cordial, diplomatic, tactful, constructive,
  civilized, civilised, level headed]
tone_civility: [civility, politeness, courtesy, tact, manners, decorum, kindness]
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
  - with some? $tone_civility
  - (in | with) a? (more | less)? ($tone_civil | rational | aggressive | hostile) (and _)? (way | manner | fashion |
    tone | terms | voice)

# Feelings or manners
tone_bad: [$tone_feeling, $tone_harsh]
# Said of a message.
tone_quality: [$tone_rude, $tone_touchy, angry, emotional, bitter, defensive, heated, dramatic, nasty, insulting,
  abusive, offensive, arrogant, obnoxious]
tone_carrying_on: ["!personal $tone_bad", $tone_fuss, $tone_fussing, $tone_shout, $tone_shouting]
# Any blame for a manner, as a noun phrase or a gerund.
tone_misconduct: [$tone_delivery, $tone_outburst, $tone_abuse, $tone_fussing, crying,
  "(being | getting | acting | becoming) $tone_degree{0,2} (a | an)? $tone_quality"]

# What is criticised
tone_voice:
  - "-(skin | guitar | bass | muscle | ring | dial | colour | color | amp | hair) tone !(deaf | policing | knob |
    control)"
tone_delivery: [$tone_voice, attitude !(indicator | to | toward | towards | about | on), demeanor, demeanour, manners]
tone_utterance: [comment, comments, reply, replies, response, responses, post, posts, message, messages, remark, remarks,
  answer, answers, email, emails, words, wording, phrasing, rhetoric, statement, statements, accusation, accusations,
  criticism, question, questions, argument, arguments, feedback, review, tweet, tweets, edit, edits, summary, summaries,
  writing, suggestion, retort, commentary, appeal, note, letter, text, critique, complaint, complaints, assessment,
  objection, thread, comeback, rebuttal, sentence, paragraph, paragraphs, assumption, assumptions, lecture, lectures,
  monologue, quip, jab, jabs]
tone_message: [$tone_utterance, language, reaction, tone, attitude, manner, style, delivery, voice, behavior, behaviour,
  stance, approach]
tone_speak: [ask, asked, asking, say, said, saying, put, putting, speak, spoke, speaking, talk, talked, talking, phrase,
  phrased, phrasing, word, worded, rephrase, reword, write, wrote, written, explain, explained, express, expressed,
  argue, argued, disagree, discuss, debate, respond, responded, reply, replied, communicate, behave, engage, make, made,
  present, address, treat, comment, answer]
tone_discussion: [conversation, conversations, discussion, discussions, debate, discourse, dialogue, argument, exchange]
tone_case: [case, cause, point, points, argument, arguments, position, credibility, message]

# Waving it away
tone_convince: [convince, convincing, persuade, persuading, win, winning]
tone_achieve: [$tone_convince, help, helping, strengthen, make, prove, advance, further, get, getting, earn, solve,
  change, fix, add, accomplish, achieve, do, doing]
tone_weakens: [undermine, undermines, weaken, weakens, hurt, hurts, hurting, discredits, invalidates, detracts from,
  takes away from, does nothing]
tone_refuse:
  - (i | we | nobody | no one | people) (am | are | is | will | can | would | do | really | just | simply | generally)*
    (not (going to | want to)? | refuse to)
  - (nobody | no one) (will | is going to | wants to)
  - (hard | difficult | impossible) (for _)? to
tone_heed: [listen, engage, respond, reply, answer, read, continue, talk, discuss, debate, argue, help, bother, deal,
  "take _{1,3} seriously"]
tone_leaving:
  - (i am | we are) (done | out | finished) (<end> | here | with | talking)
  - $tone_refuse _? (bother | engage | respond | reply | continue | waste | argue)
  - (not | nobody _{0,4}) worth _{0,2} (time | responding | replying | following | engaging | reading)
  - (stop | stopping | stopped | quit) (replying | responding | reading | engaging | listening)
  - (anyone | anybody | people) (would | will)? (want to)? (engage | listen | take you seriously)
  - no (point | use | desire | interest) (in | to)? (talking | continuing | arguing | discussing | responding | read)
  - you lost me
# Someone who objects to being insulted is not policing tone.
tone_insulted:
  - (insult | insults | insulted | insulting | abuse | abusing | attack | attacking | threaten | threatening |
    harass | harassing | call | calls | called | calling) (me | us)

# Words that blame a tone in almost any frame
tone_telltale: [$tone_snide, butthurt, butt hurt, whiny, whiney, oversensitive, hypersensitive, thin skinned, pissy,
  bitchy, melodramatic, overdramatic, petulant, whining, whinging, whine, bitching, ranting, overreacting, sulking, sulk,
  rant, tirade, diatribe, tantrum, tantrums, hissy fit, histrionics, pity party, crybaby, condescension, condescend,
  condescendingly, snark, snarkily, rudeness, incivility, name calling, namecalling]
