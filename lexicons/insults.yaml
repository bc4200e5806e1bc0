# Names and qualities that put a person down. Model-written.
# No list here holds a neutral word for a group, or a word that is mostly a first name.
version: 1

insult_noun: [bottom feeder, gas bag, gasbag, milksop, dumbhead, idjit, bufoon,
  idiot, moron, imbecile, cretin, fool, dolt, dunce, dimwit, halfwit, half wit, nitwit, twit, dope, dummy,
  simpleton, ignoramus, numbskull, numskull, numbnuts, bonehead, blockhead, airhead, meathead, pinhead, knucklehead,
  birdbrain, peabrain, pea brain, mouth breather, mouthbreather, knuckle dragger, doofus, dufus, dingbat, dingus, dork,
  dweeb, buffoon, clown, bozo, oaf, nincompoop, muppet, numpty, pillock, plonker, prat, retard, tard, fucktard, libtard,
  trumptard, conservatard, dumbass, dumb ass, dumbfuck, dumbshit, dipshit, dipstick, fuckwit, fuckface, fuckhead,
  fuckboy, shithead, shit head, shitbag, shitstain, shitlord, shit for brains, asshole, ass hole, asshat, ass hat,
  asswipe, assclown, jackass, jack ass, smartass, smart ass, dickhead, dick head, dickwad, dickweed, dickbag, knobhead,
  bellend, prick, jerk, jerkoff, jackoff, jagoff, douche, douchebag, douche bag, wanker, tosser, twat, cunt, bitch,
  son of a bitch, bastard, fucker, motherfucker, mother fucker, cocksucker, scum, scumbag, scum bag, dirtbag, sleazebag,
  slimeball, lowlife, low life, degenerate, creep, pervert, perv, sicko, weirdo, loser, coward, wimp, wuss, weakling,
  crybaby, cry baby, whiner, brat, manchild, man child, twerp, schmuck, putz, chump, liar, hypocrite, bigot, charlatan,
  con man, conman, con artist, crook, blowhard, windbag, loudmouth, know it all, shill, bootlicker, sycophant, lunatic,
  loon, nutjob, nut job, nutcase, nut case, nutter, wacko, whacko, whackjob, crackpot, kook, psycho, psychopath,
  sociopath, narcissist, egomaniac, slut, whore, skank, bimbo, hag, slob, fatass, fat ass, fatso, cuck, neckbeard,
  edgelord, faggot, fag, dotard, lout, dullard, dunderhead, lamebrain, fathead, dumbo, spaz, numb nuts, dumb fuck,
  dumb shit, fuckup, fuckwad, fucknut, shitheel, butthead, asshead, arsewipe, pissant, ingrate, wretch, scoundrel,
  grifter, huckster, sleaze, sleazeball, scuzzball, megalomaniac, egotist, madman, looney, wingnut, moonbat, whack job,
  wackjob, whackadoo, wackadoo, hatemonger, toady, lickspittle, laughingstock, laughing stock, sissy, manlet, manbaby,
  man baby, mongoloid, autist, oldfag, newfag, sperg, dingleberry, peckerhead, numbnut, lardass, demagogue, mong,
  mental midget, white trash, trailer trash, scum of the earth, suck up, ass kisser,
  "(piece | sack | pile | bag) of _? (shit | crap | garbage | trash | filth)",
  "waste of (oxygen | air | skin | life | flesh)",
  "(sorry | sad | pathetic | pitiful | miserable) excuse (for | of) (a | an) _"]

insult_nouns: [idiots, morons, imbeciles, cretins, fools, dolts, dunces, dimwits, halfwits, nitwits, twits, dopes,
  dummies, simpletons, ignoramuses, numbskulls, boneheads, blockheads, airheads, meatheads, pinheads, knuckleheads,
  mouth breathers, mouthbreathers, knuckle draggers, dingbats, dorks, dweebs, buffoons, clowns, bozos, oafs,
  nincompoops, muppets, retards, tards, fucktards, libtards, trumptards, conservatards, dumbasses, dumb asses,
  dumbfucks, dumbshits, dipshits, fuckwits, fuckheads, shitheads, shitbags, shitlords, assholes, ass holes, asshats,
  asswipes, assclowns, jackasses, smartasses, dickheads, pricks, jerks, jerkoffs, douches, douchebags, douche bags,
  wankers, tossers, twats, cunts, bitches, sons of bitches, bastards, fuckers, motherfuckers, cocksuckers, scumbags,
  scum bags, dirtbags, sleazebags, lowlifes, low lifes, degenerates, creeps, perverts, sickos, weirdos, losers, cowards,
  wimps, wusses, pussies, weaklings, crybabies, cry babies, whiners, brats, twerps, schmucks, chumps, liars, hypocrites,
  bigots, charlatans, con men, con artists, crooks, blowhards, windbags, loudmouths, shills, bootlickers, sycophants,
  lunatics, loons, loonies, nutjobs, nut jobs, nutcases, nutters, wackos, whackos, whackjobs, whack jobs, crackpots,
  kooks, wingnuts, psychos, psychopaths, sociopaths, narcissists, sluts, whores, skanks, bimbos, slobs, fatasses, cucks,
  neckbeards, edgelords, faggots, fags, sheeple, louts, dullards, ingrates, scoundrels, grifters, hucksters, egomaniacs,
  egotists, moonbats, hatemongers, toadies, sissies, pervs, deplorables, rednecks, wing nuts, libturds, fanboys,
  mental midgets, nut cases, "(pieces | sacks) of (shit | crap | garbage | trash)"]

# Insults when said of a person, but everyday words or names elsewhere.
insult_figure: [bum, goof, sod, boob, tyrant, meanie, wannabe,
  ass, dick, cock, pussy, knob, tool, troll, joke, disgrace, embarrassment, failure, fraud, phony, hack,
  pig, swine, rat, snake, weasel, worm, maggot, cockroach, parasite, leech, donkey, sheep, monster, freak, maniac, nut,
  turd, shit, fuck, punk, thug, bully, snob, snowflake, sucker, stooge, puppet, traitor, racist, sexist, misogynist,
  fascist, nazi, noob, nobody, fake, cheat, stain, cancer, menace, disaster, lapdog, dinosaur, zealot, hoe, lost cause,
  broken record, "waste of (time | space)", "pain in the (ass | butt | neck)"]
insult_figures: [asses, dicks, tools, trolls, frauds, phonies, hacks, pigs, swine, rats, snakes, weasels, maggots,
  cockroaches, parasites, leeches, vermin, sheep, lemmings, monsters, freaks, maniacs, turds, shits, fucks, punks,
  thugs, bullies, snobs, snowflakes, suckers, stooges, traitors, racists, fascists, nazis, noobs, hoes, puppets,
  zealots, savages, goons, scum, trash, garbage, filth]

insult_adjective: [$dim_adjective, $vile_adjective]
dim_adjective: [stupid, dumb, idiotic, moronic, imbecilic, retarded, brainless, braindead, brain dead, mindless,
  witless, dimwitted, dim witted, simple minded, feeble minded, clueless, ignorant, illiterate, incompetent, inept,
  obtuse, daft, foolish, asinine, gullible, brainwashed, delusional, deluded, deranged, demented, unhinged, batshit,
  stupider, dumber, stupidest, dumbest, vacuous, half witted, thick headed, boneheaded, brain washed, senile]
vile_adjective: [pathetic, pitiful, worthless, disgusting, despicable, contemptible, repulsive, repugnant, revolting,
  loathsome, vile, insufferable, obnoxious, arrogant, pompous, smug, conceited, pretentious, sanctimonious,
  self righteous, narcissistic, sociopathic, hypocritical, bigoted, dishonest, spineless, gutless, cowardly, heartless,
  sleazy, slimy, scummy, immature, childish, infantile, narrow minded, small minded, close minded, closed minded,
  disgraceful, deplorable, detestable, odious, subhuman, soulless, deceitful, two faced, egotistical, egocentric,
  self absorbed, power hungry, treasonous, traitorous, feckless]

# Put a person down, but are plain description when said of a thing or in sympathy.
insult_quality: [dense, thick, dim, naive, uneducated, insane, crazy, nuts, psychotic, ridiculous, laughable, useless,
  hopeless, lazy, selfish, greedy, shallow, petty, ugly, hideous, gross, creepy, nasty, evil, awful, terrible, horrible,
  shitty, lame, boring, annoying, toxic, corrupt, crooked, racist, sexist, disingenuous, condescending, hateful,
  irrational, paranoid, uninformed, unintelligent, irrelevant, twisted, sick in the head, fucked in the head,
  "full of (shit | crap | it | bullshit | bs | yourself | himself | herself | themselves)",
  "out of (your | his | her) (fucking | damn | goddamn)? mind"]

profanity: [fuck, fucks, fucked, fucking, fucker, fuckers, motherfucker, motherfuckers, motherfucking, shit, shits,
  shitty, shitting, bullshit, horseshit, batshit, dipshit, shithead, ass, asses, asshole, assholes, dumbass, jackass,
  bitch, bitches, bitching, bitchy, bastard, bastards, cunt, cunts, twat, wanker, prick, dickhead, cock, cocksucker,
  pussy, piss, pissed, pissing, crap, crappy, damn, damned, dammit, damnit, goddamn, goddamned, goddammit, hell,
  bollocks, bugger, douche, douchebag, slut, whore]
