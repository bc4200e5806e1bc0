# Names and qualities that put a person down. Model-written, with candidates from the lexicon of abusive words of
# Wiegand et al. (2018, CC BY 4.0) and from Colin Morris's counts of pejorative compounds (MIT).
# No list here holds a neutral word for a group, or a word that is mostly a first name.
version: 1

insult_noun: [$slur, airhead, arsehole, arsewipe, assbag, assclown, assface, asshat, asshead, asshole, asslicker,
  assmunch, asswad, asswipe, autist, baffoon, bampot, basement dweller, bastard, basterd, bellend, berk, bigot, bimbo,
  bint, birdbrain, bitch, bitchboy, blabbermouth, blockhead, blowhard, bogan, bonehead, boot licker, bootlicker,
  bottom feeder, bozo, braggart, brat, buffoon, bufoon, bullshitter, bumbler, bungler, busybody, buttface, butthead,
  charlatan, chav, cheapskate, chump, clod, clown, cockhead, cocksmoker, cocksucker, commie, "con (artist | man)",
  conartist, conman, conservatard, conspiratard, coward, crackhead, crackpot, creep, creepazoid, cretin, crook, crybaby,
  cuck, cultist, cumbag, cumrag, cumstain, cunt, cuntface, dbag, deadbeat, degenerate, demagogue, dickbag, dickface,
  dickhead, dicklicker, dicknose, dickwad, dickweed, dimwit, ding dong, dingbat, dingleberry, dingus, dipshit, dipstick,
  dipwad, dirtbag, dirtball, dolt, doofus, dope, dork, dotard, douchbag, douche, douchebag, douchebro, douchecanoe,
  douchenozzle, drama queen, drongo, dufus, dullard, dumbarse, dumbass, dumbbell, dumbcunt, dumbfuck, dumbhead, dumbo,
  dumbocrat, dumbshit, dummy, dunce, dunderhead, dunderpate, dweeb, edgelord, eejit, egomaniac, egotist,
  "excuse for a (human | person | man | woman)", fag, faggit, faggot, fagtard, fanboy, fangirl, fatass, fathead, fatso,
  fggt, fgt, fool, freeloader, fruitcake, fuckbag, fuckboi, fuckboy, fucker, fuckface, fuckhead, fuckhole, fucknugget,
  fucknut, fuckstain, fuckstick, fucktard, fuckup, fuckwad, fuckwit, gasbag, gobshite, goober, goofball, grifter, hag,
  halfwit, hatemonger, hillbilly, homophobe, huckster, hypocrit, hypocrite, idiot, idiota, idjit, idoit, ignoramous,
  ignoramus, ignoranus, imbecil, imbecile, ingrate, jackass, jackoff, jackwagon, jagoff, jerk, jerkface, jerkoff,
  jerkwad, keyboard warrior, killjoy, knobhead, know it all, knuckle dragger, knucklehead, kook, lamebrain, lardass,
  laughing stock, laughingstock, leftard, lefttard, liar, libtard, libturd, lickspittle, loon, loonbag, looney, loozer,
  loser, loudmouth, lout, low life, lowbrow, lowlife, lummox, lunatic, madman, manbaby, manchild, manlet, manwhore,
  meathead, megalomaniac, mental midget, milksop, misanthrope, miscreant, mong, mongloid, mongoloid, mongrel, moocher,
  moonbat, moron, motherfucker, mouth breather, mouthbreather, muppet, narcissist, neckbeard, newfag, nimrod,
  nincompoop, ninny, nitwit, numbhead, numbnut, numbnuts, numbskull, numpty, numskull, nutbag, nutbar, nutcase, nutjob,
  nutter, oaf, oldfag, pea brain, peabrain, peckerhead, pedant, perv, pervert, pillock, pinhead, pinko, pissant,
  pisshead, pleb, plebe, plonker, poser, poseur, prat, prick, primadonna, pseudo intellectual, psycho, psychopath,
  pushover, putz, pyschopath, ratbag, redneck, reprobate, republitard, retard, rightoid, rube, saddo, scammer, schmo,
  schmuck, scoundrel, scum, scumbag, scumbucket, scumbum, scumfuck, scuzzball, shill, shit for brains, shitbag,
  shitbird, shitface, shitgibbon, shithead, shitheel, shitlib, shitlord, shitposter, shitsack, shitstain, shitstick,
  shitwad, shitweasel, shyster, sicko, simp, simpleton, sissy, skank, sleaze, sleazebag, sleazeball, sleazebucket,
  sleazoid, slimebag, slimeball, slob, slut, smartass, smeghead, sociopath, "son of a (bitch | whore)", soyboy, spaz,
  sperg, swindler, sycophant, tard, tattletale, toady, toolbag, tosser, troublemaker, trumpanzee, trumptard, turdburger,
  twat, twatwaffle, twerp, twit, twunt, wackadoo, wackjob, wacko, wanker, wankstain, warmonger,
  "waste of (oxygen | air | skin | space | flesh)", wazzock, weakling, weeb, weirdo, whackadoo, whackjob, whacko,
  whiner, whore, wimp, windbag, wingnut, wretch, wuss, wussie, wussy, yokel, yutz,
  "(ass | dick | shit | fuck | meat | bone | knob | crack | pot) (hat | head | hole | wipe | face | stain | kisser)",
  "(cock | mother | muther) (sucker | fucker)", "(cry | man) (baby | child)", "(douche | scum | gas | dirt | wind) bag",
  "(dumb | dip) (fuck | shit)", "(dumb | fat | smart | jack | lame | lard) ass", "(half | dim | nit | fuck) wit",
  "(nut | whack | wack) (job | case)",
  "(piece | sack | bag | lump) of _? (shit | crap | garbage | trash | filth | excrement)",
  "(trailer | human | $group_noun) (trash | garbage | filth) !$any_modifier"]

insult_nouns: [$slurs, airheads, arseholes, assclowns, asshats, assholes, asswipes, baffoons, basement dwellers,
  bastards, bellends, bigots, bimbos, bitches, blockheads, blowhards, boneheads, bootlickers, bozos, braggarts, brats,
  buffoons, bullshitters, bunglers, busybodies, charlatans, chavs, chumps, clods, clowns, cocksuckers, commies,
  "con (artists | men)", conservatards, cowards, crackheads, crackpots, creeps, cretins, crooks, crybabies, cucks,
  cultists, cunts, deadbeats, degenerates, deplorables, dickbags, dickheads, dickwads, dimocrats, dimwits, dingbats,
  dingleberries, dipshits, dirtbags, dolts, doofuses, dopes, dorks, dotards, douchbags, douchebags, douches,
  drama queens, dullards, dullwits, dumbasses, dumbfucks, dumbocrats, dumbos, dumbshits, dummies, dunces, dunderheads,
  dweebs, edgelords, eejits, egomaniacs, egotists, faggots, fags, fanboys, fangirls, fatasses, fatties, fools,
  freeloaders, fuckers, fuckheads, fucktards, fuckwads, fuckwits, gobshites, goobers, grifters, halfwits, hatemongers,
  hillbillies, homophobes, hucksters, hypocrites, idiots, ignoramuses, illiterates, imbeciles, incompetents, ingrates,
  jackasses, jackoffs, jerkoffs, jerks, keyboard warriors, knuckle draggers, knuckleheads, kooks, leftards, liars,
  libtards, libturds, loonies, loons, loozers, losers, loudmouths, louts, "low (lifes | lives)", lowlifes, lowlives,
  lunatics, manchildren, meatheads, mental midgets, miscreants, moochers, moonbats, morons, motherfuckers,
  mouth breathers, mouthbreathers, muppets, narcissists, neanderthals, neckbeards, nimrods, nincompoops, ninnies,
  nitwits, numbskulls, numpties, numskulls, nutbags, nutbars, nutcases, nutjobs, nutters, oafs, pedants, perverts,
  pervs, pillocks, pinheads, pinkos, plebs, plonkers, posers, prats, pricks, psychopaths, psychos, pushovers, pussies,
  rednecks, reprobates, republitards, retards, rubes, schmucks, scoundrels, scumbags, scumbuckets, scumbums, sheeple,
  shills, shitbags, shitheads, shitlords, shitstains, shysters, sickos, simpletons, simps, sissies, skanks, sleazebags,
  sleazeballs, slimeballs, slobs, sluts, smartasses, sociopaths, sons of bitches, soyboys, special snowflakes, stupids,
  sycophants, tards, toadies, tossers, troglodytes, trumpanzees, trumptards, twats, twatwaffles, twerps, twits,
  wackjobs, wackos, wankers, warmongers, weaklings, weebs, weirdos, whackjobs, whackos, whiners, whores, wimps,
  windbags, wingnuts, wusses, yokels,
  "(ass | dick | shit | fuck | meat | bone | crack) (hats | heads | holes | wipes | stains)",
  "(cock | mother) (suckers | fuckers)", "(cry | man) (babies | children)", "(douche | scum | dirt | wind) bags",
  "(dumb | fat | smart | jack) (asses | fucks | shits)", "(half | dim | nit | fuck) wits",
  "(nut | whack | wack | wing) (jobs | cases | nuts)", "(pieces | sacks) of (shit | crap | garbage | trash)"]

# Slurs with no everyday sense. Words that a group commonly uses of itself are left out.
slur: [nigger, kike, spic, wetback, beaner, gook, raghead, towelhead, paki, muzzie, shemale, honky, feminazi]
slurs: [niggers, kikes, spics, wetbacks, beaners, gooks, ragheads, towelheads, pakis, muzzies, shemales, honkies,
  feminazis]

# Insults when said of a person, but everyday words or names elsewhere.
insult_figure: [ape, ass, baboon, barbarian, boob, bore, broken record, brute, bully, bum, butthole, cancer, cheat,
  chink, cock, cockroach, coon, crank, creeper, cripple, despot, dick, dictator, dinosaur, disappointment, disaster,
  disgrace, dong, donkey, doormat, drone, dropout, druggie, dud, embarrassment, failure, fake, fanatic, fascist, fiend,
  fossil, fraud, freak, fuck, geek, git, goof, goon, hack, hater, hick, hoe, homo, hooligan, incel, infant, jackal,
  joke, joker, knob, lackey, lapdog, leech, lemming, looser, lost cause, maggot, maniac, meanie, menace, misfit,
  misogynist, monster, mouthpiece, nazi, neanderthal, nerd, nobody, noob, nuisance, nut, ogre, orangutan,
  "pain in the (ass | butt | neck)", pansy, parasite, parrot, pedophile, pest, phony, pig, plague, poodle, pos,
  predator, punk, puppet, pussy, quack, racist, rat, rodent, sadist, savage, scourge, scrub, sexist, sham, sheep, shit,
  shrew, slacker, slime, slug, snake, snob, snowflake, sob, sockpuppet, sod, stain, stalker, stooge, sucker, swine,
  thief, thug, toad, tool, trainwreck, traitor, tramp, tranny, troglodyte, troll, turd, tyrant, vandal, vulture,
  wannabe, "waste of (time | space)", weasel, weenie, witch, worm, xenophobe, zealot, extremist, heathen, supremacist,
  elitist, caricature, fungus, sap, patsy, insect]
insult_figures: [apes, asses, baboons, barbarians, brownshirts, brutes, bullies, bums, cockroaches, cranks, crazies,
  deviants, dicks, doormats, drones, druggies, failures, fanatics, fascists, filth, frauds, freaks, fucks, garbage,
  geeks, gits, goofs, goons, hacks, haters, hicks, hoes, hooligans, hyenas, ignorants, incels, jackals, jokers, lackeys,
  lapdogs, leeches, lemmings, loosers, maggots, maniacs, misogynists, monsters, nazis, nerds, noobs, pansies, parasites,
  pawns, pedophiles, pests, phonies, pigs, punks, puppets, quacks, racists, rats, rodents, savages, scabs, scrubs, scum,
  sheep, shits, slackers, slime, slugs, snakes, snobs, snowflakes, stooges, suckers, swine, thieves, thugs, toads,
  tools, traitors, trash, trolls, turds, tyrants, vermin, vultures, wannabes, weasels, worms, xenophobes, zealots,
  extremists, heathens, supremacists, elitists, cheats, cheaters, embarrassments]

insult_adjective: [$dim_adjective, $vile_adjective]
dim_adjective: [airheaded, asinine, batshit, birdbrained, boneheaded, "brain (dead | washed | damaged)", braindead,
  brainless, brainwashed, buffoonish, clownish, clueless, cretinous, daft, deluded, delusional, demented, deranged,
  dimwitted, ditzy, doltish, dopey, dumb, dumber, dumbest, dunderheaded, foolish, gormless, gullible, idiotic, ignorant,
  ignorent, illiterate, imbecilic, incompetent, indoctrinated, inept, lamebrained, low iq,
  "mentally (challenged | deficient | stunted | unstable)", mindless, moronic, moronical, oafish, obtuse, retarded,
  retarted, senile, stoopid, stupid, stupider, stupidest, stupidiest, thickheaded, uneducated, unhinged, unintelligent,
  unthinking, vacuous, witless, "(dim | half | dull | slow) witted", "(pea | bird) brained",
  "(simple | feeble | weak) minded", "(thick | empty | air | bone) headed"]
vile_adjective: [abhorrent, abominable, arrogant, bigoted, bigotted, boorish, bratty, childish, classless, cocky,
  conceited, conniving, contemptible, cowardly, crass, craven, deceitful, deplorable, depraved, despicable, detestable,
  devious, disgraceful, disgusting, dishonest, douchey, duplicitous, egocentric, egomaniacal, egotistical, feckless,
  good for nothing, gutless, haughty, heartless, holier than thou, horrid, hypocritical, immature, inbred, infantile,
  insolent, insufferable, loathsome, maniacal, mendacious, narcissistic, obnoxious, odious, overbearing, parasitic,
  pathetic, perverted, pig headed, pigheaded, pitiful, pompous, power hungry, pretentious, putrid, reprehensible,
  repugnant, repulsive, revolting, sadistic, sanctimonious, scummy,
  "self (righteous | absorbed | important | centered | centred | obsessed)", shameless, sleazy, slimy, smarmy, smug,
  snivelling, snobbish, snobby, snooty, sociopathic, soulless, spineless, spiteful, subhuman, supercilious, sycophantic,
  thin skinned, traitorous, trashy, treasonous, two faced, unctuous, unprincipled, vain, venal, vile, vindictive,
  worthless, wretched, "(morally | intellectually) bankrupt", "(narrow | small | close | closed) minded"]

# Put a person down, but are plain description when said of a thing or in sympathy.
insult_quality: [dense, thick, dim, naive, uneducated, insane, crazy, nuts, psychotic, ridiculous, laughable, useless,
  hopeless, lazy, selfish, greedy, shallow, petty, ugly, hideous, gross, creepy, nasty, evil, awful, terrible, horrible,
  shitty, lame, boring, annoying, toxic, corrupt, crooked, racist, sexist, disingenuous, hateful, irrational, paranoid,
  uninformed, unintelligent, twisted, sick in the head, fucked in the head,
  "full of (shit | crap | it | bullshit | bs | yourself | himself | herself | themselves)",
  "out of (your | his | her) (fucking | damn | goddamn)? mind", misinformed, ill informed, out of touch, pedantic,
  insecure, unbearable, cringe, cringy, cringey, a mess, mental, bonkers, loony, deceptive, intolerant, silly, absurd,
  "(trash | garbage | shit | terrible | awful) at", fucked up, dull, desperate, inconsiderate, manipulative, misguided,
  oblivious, impressionable, insignificant, miserable, obsessed, unstable, unqualified, tiresome, weak, illogical, fake,
  cruel, homophobic, misogynistic, unfunny, unpleasant, warped, loopy, nutty, trash, garbage, dogmatic,
  "off (your | his | her | the) _? rocker", "(divorced | detached | disconnected) from reality", projecting, in denial,
  blinded, blinkered, short sighted, backward, intransigent, repellent]

profanity: [fuck, fucks, fucked, fucking, fucker, fuckers, motherfucker, motherfuckers, motherfucking, shit, shits,
  shitty, shitting, bullshit, horseshit, batshit, dipshit, shithead, ass, asses, asshole, assholes, dumbass, jackass,
  bitch, bitches, bitching, bitchy, bastard, bastards, cunt, cunts, twat, wanker, prick, dickhead, cock, cocksucker,
  pussy, piss, pissed, pissing, crap, crappy, damn, damned, dammit, damnit, goddamn, goddamned, goddammit, hell,
  bollocks, bugger, douche, douchebag, slut, whore]
# Said of people far more than of things, so the next word may be any name or group.
human_failing: [clueless, ignorant, gullible, brainwashed, delusional, deluded, deranged, unhinged, illiterate,
  dimwitted, braindead, brain dead, arrogant, pompous, smug, conceited, sanctimonious, narcissistic, sociopathic,
  bigoted, spineless, gutless, cowardly, heartless, sleazy, slimy, scummy, treasonous, traitorous, feckless, subhuman,
  senile, incompetent, uneducated, hypocritical, dishonest, egotistical, petulant, inbred, whiny, conniving]
# These put someone down in most of their uses, so they count with no frame.
plain_insult: [ignorant, pathetic, idiotic, moronic, cowardly, deluded, arrogant, despicable, stupidity, idiocy, imbecilic, asinine]
plain_name: [idiot, moron, loser, liar, dumbass, imbecile, cretin, scumbag, dipshit, douchebag, jackass, buffoon, scum,
  hypocrite, fucktard, asshole, cunt, faggot, fucker, douche, dickhead, shithead, asshat, twat, wanker, fuckwit,
  dumbfuck, retard, nitwit, dimwit, halfwit, coward]
