# Names and qualities that put a person down. Model-written.
# No list here holds a neutral word for a group, or a word that is mostly a first name.
version: 1

insult_noun: [$slur, airhead, arsewipe, ass hat, ass hole, ass kisser, assclown, asshat, asshead, asshole, asswipe,
  autist, bastard, bellend, bigot, bimbo, birdbrain, bitch, blockhead, blowhard, bonehead, bootlicker, bottom feeder,
  bozo, brat, buffoon, bufoon, butthead, charlatan, chump, clown, cocksucker, con artist, con man, conman, conservatard,
  coward, crackpot, creep, cretin, crook, cry baby, crybaby, cuck, cunt, degenerate, demagogue, dick head, dickbag,
  dickhead, dickwad, dickweed, dimwit, dingbat, dingleberry, dingus, dipshit, dipstick, dirtbag, dolt, doofus, dope,
  dork, dotard, douche, douche bag, douchebag, dufus, dullard, dumb ass, dumb fuck, dumb shit, dumbass, dumbfuck,
  dumbhead, dumbo, dumbshit, dummy, dunce, dunderhead, dweeb, edgelord, egomaniac, egotist, fag, faggot, fat ass,
  fatass, fathead, fatso, fool, fuckboy, fucker, fuckface, fuckhead, fucknut, fucktard, fuckup, fuckwad, fuckwit,
  gas bag, gasbag, grifter, hag, half wit, halfwit, hatemonger, huckster, hypocrite, idiot, idjit, ignoramus, imbecile,
  ingrate, jack ass, jackass, jackoff, jagoff, jerk, jerkoff, knobhead, know it all, knuckle dragger, knucklehead, kook,
  lamebrain, lardass, laughing stock, laughingstock, liar, libtard, lickspittle, loon, looney, loser, loudmouth, lout,
  low life, lowlife, lunatic, madman, man baby, man child, manbaby, manchild, manlet, meathead, megalomaniac,
  mental midget, milksop, mong, mongoloid, moonbat, moron, mother fucker, motherfucker, mouth breather, mouthbreather,
  muppet, narcissist, neckbeard, newfag, nincompoop, nitwit, numb nuts, numbnut, numbnuts, numbskull, numpty, numskull,
  nut case, nut job, nutcase, nutjob, nutter, oaf, oldfag, pea brain, peabrain, peckerhead, perv, pervert, pillock,
  pinhead, pissant, plonker, prat, prick, psycho, psychopath, putz, retard, schmuck, scoundrel, scum, scum bag,
  scum of the earth, scumbag, scuzzball, shill, shit for brains, shit head, shitbag, shithead, shitheel, shitlord,
  shitstain, sicko, simpleton, sissy, skank, sleaze, sleazebag, sleazeball, slimeball, slob, slut, smart ass, smartass,
  sociopath, son of a bitch, spaz, sperg, suck up, sycophant, tard, toady, tosser, trailer trash, trumptard, twat,
  twerp, twit, wackadoo, wackjob, wacko, wanker, weakling, weirdo, whack job, whackadoo, whackjob, whacko, whiner,
  "$group_noun trash !$any_modifier", whore, wimp, windbag, wingnut, wretch, wuss,
  "(piece | sack | pile | bag) of _? (shit | crap | garbage | trash | filth)",
  "(sorry | sad | pathetic | pitiful | miserable) excuse (for | of) (a | an) _",
  "waste of (oxygen | air | skin | life | flesh)", ding dong, dumbbell, nimrod, ninny, numbhead, dunderpate, dipwad,
  fuckstick, shitbird, shitstick, jerkwad, jackwagon, butthole, arsehole, dumb dumb, dum dum, deadbeat, freeloader,
  moocher, cultist, fanboy, simp, ignoramous, wack job, nutbar, fruitcake, goofball, lowbrow, yokel, rube, redneck,
  blabbermouth, bullshitter, conartist, scammer, swindler, shyster, pedant, poser, poseur, sore loser, sleazoid,
  mongrel, cocksmoker, shitposter, "human (garbage | trash | filth | waste)",
  "(garbage | trash | shit) (person | human)", idiota, idoit, pyschopath, mongloid, pseudo intellectual, hypocrit,
  imbecil, scumbum, cock sucker, fuck boy, fuckboi, dim wit, dip shit, ass wipe, fuck wit, nit wit,
  scumbucket, shitgibbon, douchenozzle, leftard, lefttard, dumbarse, gobshite, eejit, baffoon, bumbler, bungler,
  loozer, dicknose, asswad,
  assface, shitface, cumstain, fuckbag, twatwaffle, wankstain, drongo, berk, clod, lummox, schmo, sad sack, crackhead,
  libturd, republitard, trumpanzee, dumbocrat]

insult_nouns: [$slurs, airheads, ass holes, assclowns, asshats, assholes, asswipes, bastards, bigots, bimbos, bitches,
  blockheads, blowhards, boneheads, bootlickers, bozos, brats, buffoons, charlatans, chumps, clowns, cocksuckers,
  con artists, con men, conservatards, cowards, crackpots, creeps, cretins, crooks, cry babies, crybabies, cucks, cunts,
  degenerates, deplorables, dickheads, dimwits, dingbats, dipshits, dirtbags, dolts, dopes, dorks, douche bags,
  douchebags, douches, dullards, dumb asses, dumbasses, dumbfucks, dumbshits, dummies, dunces, dweebs, edgelords,
  egomaniacs, egotists, faggots, fags, fanboys, fatasses, fools, fuckers, fuckheads, fucktards, fuckwits, grifters,
  halfwits, hatemongers, hucksters, hypocrites, idiots, ignoramuses, imbeciles, ingrates, jackasses, jerkoffs, jerks,
  knuckle draggers, knuckleheads, kooks, liars, libtards, libturds, loonies, loons, losers, loudmouths, louts,
  low lifes, lowlifes, lunatics, meatheads, mental midgets, moonbats, morons, motherfuckers, mouth breathers,
  mouthbreathers, muppets, narcissists, neckbeards, nincompoops, nitwits, numbskulls, nut cases, nut jobs, nutcases,
  nutjobs, nutters, oafs, perverts, pervs, pinheads, pricks, psychopaths, psychos, pussies, rednecks, retards, schmucks,
  scoundrels, scum bags, scumbags, sheeple, shills, shitbags, shitheads, shitlords, sickos, simpletons, sissies, skanks,
  sleazebags, slobs, sluts, smartasses, sociopaths, sons of bitches, sycophants, tards, toadies, tossers, trumptards,
  twats, twerps, twits, wackos, wankers, weaklings, weirdos, whack jobs, whackjobs, whackos, whiners, whores, wimps,
  windbags, wing nuts, wingnuts, wusses, "(pieces | sacks) of (shit | crap | garbage | trash)", ding dongs, dumbos,
  nimrods, dingleberries, doofuses, dullwits, half wits, dim wits, numpties, arseholes, deadbeats, freeloaders,
  moochers, cultists, simps, yokels, rubes, hicks, bullshitters, shysters, posers, sleazeballs, slimeballs, nutbars,
  wackjobs, dotards, lowlives, low lives, manchildren, man children, ninnies, neanderthals, troglodytes, fuckwads,
  dickwads, scumbums, fuck boys, leftards, eejits, gobshites, dumb fucks, dumb shits, jack asses, scumbuckets,
  baffoons, bunglers, loozers, stupids, crackheads, clods, republitards,
  trumpanzees, dumbocrats, dimocrats, fatties, oxygen thieves]

# Slurs with no everyday sense. Words that a group commonly uses of itself are left out.
slur: [nigger, kike, spic, wetback, beaner, gook, raghead, towelhead, paki, muzzie, shemale, honky, feminazi]
slurs: [niggers, kikes, spics, wetbacks, beaners, gooks, ragheads, towelheads, pakis, muzzies, shemales, honkies,
  feminazis]

# Insults when said of a person, but everyday words or names elsewhere.
insult_figure: [ass, boob, broken record, bully, bum, cancer, cheat, chink, cock, cockroach, coon, cripple, dick,
  dinosaur, disaster, disgrace, donkey, embarrassment, failure, fake, fascist, fraud, freak, fuck, goof, hack, hoe,
  joke, knob, lapdog, leech, lost cause, maggot, maniac, meanie, menace, misogynist, monster, nazi, nobody, noob, nut,
  parasite, phony, pig, punk, puppet, pussy, racist, rat, sexist, sheep, shit, snake, snob, snowflake, sod, stain,
  stooge, sucker, swine, thug, tool, traitor, tranny, troll, turd, tyrant, wannabe, weasel, worm, zealot,
  "pain in the (ass | butt | neck)", "waste of (time | space)", incel, looser, parrot, infant, dropout, doormat,
  predator, scourge, plague, goon, slug, toad, vulture, xenophobe, weenie, pansy, druggie, misfit,
  sadist, lackey, dud, slacker, scrub, neanderthal, troglodyte]
insult_figures: [asses, bullies, cockroaches, dicks, fascists, filth, frauds, freaks, fucks, garbage, goons, hacks,
  hoes, leeches, lemmings, maggots, maniacs, monsters, nazis, noobs, parasites, phonies, pigs, punks, puppets, racists,
  rats, savages, scum, sheep, shits, snakes, snobs, snowflakes, stooges, suckers, swine, thugs, tools, traitors, trash,
  trolls, turds, vermin, weasels, zealots, loosers, ignorants, lackeys, brownshirts, doormats, goofs, slugs, vultures,
  xenophobes, deviants, pansies,
  druggies, scrubs, bums, wannabes, incels, slackers, crazies, misogynists, pawns]

insult_adjective: [$dim_adjective, $vile_adjective]
dim_adjective: [stupid, dumb, idiotic, moronic, imbecilic, retarded, brainless, braindead, brain dead, mindless,
  witless, dimwitted, dim witted, simple minded, feeble minded, clueless, ignorant, illiterate, incompetent, inept,
  obtuse, daft, foolish, asinine, gullible, brainwashed, delusional, deluded, deranged, demented, unhinged, batshit,
  stupider, dumber, stupidest, dumbest, vacuous, half witted, thick headed, boneheaded, brain washed, senile, dim bulb,
  low iq, pea brained, empty headed, air headed, bone headed, dull witted, slow witted, cretinous, buffoonish, clownish,
  ignorent, stoopid, stupidiest, doltish, oafish, gormless, lamebrained, birdbrained, dunderheaded, semi literate,
  dumb ass, brain damaged, "mentally (challenged | deficient | stunted)"]
vile_adjective: [pathetic, pitiful, worthless, disgusting, despicable, contemptible, repulsive, repugnant, revolting,
  loathsome, vile, insufferable, obnoxious, arrogant, pompous, smug, conceited, pretentious, sanctimonious,
  self righteous, narcissistic, sociopathic, hypocritical, bigoted, dishonest, spineless, gutless, cowardly, heartless,
  sleazy, slimy, scummy, immature, childish, infantile, narrow minded, small minded, close minded, closed minded,
  disgraceful, deplorable, detestable, odious, subhuman, soulless, deceitful, two faced, egotistical, egocentric,
  self absorbed, power hungry, treasonous, traitorous, feckless, shameless, depraved, morally bankrupt,
  intellectually bankrupt, snobby, snobbish, bratty, pigheaded, pig headed, self important, self centered, self centred,
  holier than thou, good for nothing, unprincipled, wretched, boorish, classless,
  sycophantic, parasitic, maniacal, egomaniacal, supercilious, douchey, craven, vindictive, snivelling]

# Put a person down, but are plain description when said of a thing or in sympathy.
insult_quality: [dense, thick, dim, naive, uneducated, insane, crazy, nuts, psychotic, ridiculous, laughable, useless,
  hopeless, lazy, selfish, greedy, shallow, petty, ugly, hideous, gross, creepy, nasty, evil, awful, terrible, horrible,
  shitty, lame, boring, annoying, toxic, corrupt, crooked, racist, sexist, disingenuous, condescending, hateful,
  irrational, paranoid, uninformed, unintelligent, irrelevant, twisted, sick in the head, fucked in the head,
  "full of (shit | crap | it | bullshit | bs | yourself | himself | herself | themselves)",
  "out of (your | his | her) (fucking | damn | goddamn)? mind", misinformed, ill informed, out of touch, butthurt,
  pedantic, insecure, unbearable, cringe, cringy, cringey, a mess, mental, bonkers, loony, deceptive,
  intolerant, silly, absurd, "(trash | garbage | shit | terrible | awful) at", "fucked up"]

profanity: [fuck, fucks, fucked, fucking, fucker, fuckers, motherfucker, motherfuckers, motherfucking, shit, shits,
  shitty, shitting, bullshit, horseshit, batshit, dipshit, shithead, ass, asses, asshole, assholes, dumbass, jackass,
  bitch, bitches, bitching, bitchy, bastard, bastards, cunt, cunts, twat, wanker, prick, dickhead, cock, cocksucker,
  pussy, piss, pissed, pissing, crap, crappy, damn, damned, dammit, damnit, goddamn, goddamned, goddammit, hell,
  bollocks, bugger, douche, douchebag, slut, whore]
# Said of people far more than of things, so the next word may be any name or group.
human_failing: [clueless, ignorant, gullible, brainwashed, delusional, deluded, deranged, unhinged, illiterate,
  dimwitted, braindead, brain dead, arrogant, pompous, smug, conceited, sanctimonious, narcissistic,
  sociopathic, bigoted, spineless, gutless, cowardly, heartless, sleazy, slimy, scummy, treasonous, traitorous,
  feckless, subhuman, crooked, senile]
