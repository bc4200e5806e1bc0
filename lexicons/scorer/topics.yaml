# Model-written. With the feature group "topics" or "lexicons", a trained model gets one weight for each of
# these lists. No rule uses them.
topic_sex: [
  sex, sexual, sexually, sexy, sexier, intercourse, porn, porno, pornography, pornographic, pornstar, nude,
  nudes, nudity, naked, topless, erotic, horny, aroused, arousal, arousing, orgasm, orgasms, climax, ejaculate,
  ejaculation, cum, semen, sperm, masturbate, masturbates, masturbated, masturbating, masturbation, penis,
  penises, vagina, vaginas, vaginal, genitals, genitalia, testicles, clitoris, erection, boner, anus, anal,
  oral, blowjob, handjob, boobs, breast, breasts, nipple, nipples, tits, butt, buttocks, cleavage, panties,
  bra, underwear, lingerie, thong, condom, condoms, dildo, vibrator, fetish, kinky, bdsm, threesome, orgy,
  virgin, virgins, virginity, seduce, seduced, seducing, seduction, incest, bestiality, prostitute,
  prostitutes, prostitution, brothel, escort, stripper, molest, molested, grope, groped, rape, raped, raping,
  cock, dick, pussy, lick, licking, spank, spanking, cuckold, lust, kiss, kissing,
]
topic_violence: [
  kill, kills, killed, killing, murder, murders, murdered, murdering, slaughter, massacre, genocide,
  exterminate, eradicate, annihilate, destroy, destroying, wipe, nuke, bomb, bombed, bombing, shoot, shooting,
  stab, hang, lynch, execute, executed, torture, tortured, beat, punch, attack, attacks, violent, violence,
  terrorist, terrorists, terrorism, deport, deported, expel, enslave, sterilize,
]
topic_prejudice: [
  racist, racists, racism, sexist, sexism, bigot, bigots, bigoted, bigotry, homophobic, homophobe,
  transphobic, islamophobic, antisemitic, xenophobic, misogynist, misogyny, nazi, nazis, hitler, fascist,
  fascists, supremacist, supremacists, inferior, superior, hate, hates, hated, hateful, hatred, despise,
]
topic_politics: [
  liberal, liberals, conservative, conservatives, democrat, democrats, republican, republicans, leftist,
  leftists, progressive, progressives, socialist, socialists, communist, communists, libertarians, gop,
  supporters, voters,
]
topic_family: [
  mother, mom, mum, father, dad, sister, brother, daughter, son, aunt, uncle, cousin, wife, husband,
  girlfriend, boyfriend,
]
