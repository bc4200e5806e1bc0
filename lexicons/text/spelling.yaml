# How written words become normal words. Model-written.
version: 1

# A normal form, and the ways people write it. Dialect grammar is left as it is.
spellings:
  you: [u, yu, yuo, y'all, yall, youu]
  your: [ur, yer]  # Also written for "you are", so rules accept "your" there.
  yours: [urs]
  yourself: [urself, yoself, yerself, urselves]
  you are: [youre, u're, ure, your'e, you'r]
  you have: [youve]
  you will: [youll]
  you would: [youd]
  are: [r]
  i am: [im]
  i have: [ive]
  i am going to: [imma, ima, i'ma, i'mma]
  it is: [it's]
  he is: [he's, hes]
  she is: [she's, shes]
  they are: [theyre]
  that is: [that's, thats]
  there is: [there's, theres]
  here is: [here's, heres]
  what is: [what's, whats, wats, wat's]
  who is: [who's, whos]
  where is: [where's, wheres]
  how is: [how's, hows]
  why is: [why's]
  when is: [when's]
  let us: [let's]
  do not: [dont, dnt]
  does not: [doesnt]
  did not: [didnt]
  is not: [isnt]
  are not: [arent, ain't, aint]
  was not: [wasnt]
  were not: [werent]
  have not: [havent]
  has not: [hasnt]
  can not: [can't, cant, cannot]
  could not: [couldnt]
  will not: [won't, wont]
  would not: [wouldnt]
  should not: [shouldnt]
  shall not: [shan't]
  could have: [coulda, couldve]
  should have: [shoulda, shouldve]
  would have: [woulda, wouldve]
  going to: [gonna]
  want to: [wanna]
  got to: [gotta]
  trying to: [tryna]
  kind of: [kinda]
  sort of: [sorta]
  out of: [outta]
  come on: [c'mon, cmon]
  do not know: [dunno]
  i do not know: [idk]
  what: [wat, wut, wht]
  the: [teh]
  so: [soo]
  please: [pls, plz, plez]
  thanks: [thx, thanx, thnx]
  people: [ppl]
  because: [cuz, coz, bcuz, becuase]
  really: [rly]
  seriously: [srsly]
  about: [abt]
  before: [b4]
  anyone: [any1, ne1]
  someone: [some1, sum1]
  no one: [noone, no1]
  okay: [ok]
  though: [tho]
  fuck: [fuk, fck, fuq, fuc, fcuk, phuck, fvck, fk]
  fucking: [fuckin, fukin, fuking, fking, fkin, fkn, fcking, fckin, fucken, effing, effin]
  shit: [shyt, shite]
  bitch: [biatch, biotch, btch]
  ass: [arse, azz]
  asshole: [arsehole, ahole]
  stupid: [stoopid, stupd]
  shut the fuck up: [stfu]
  get the fuck out: [gtfo]
  what the fuck: [wtf]
  what the hell: [wth]
  for fuck 's sake: [ffs]
  go fuck yourself: [gfy]
  kill yourself: [kys]

clitics: {"n't": not, "'re": are, "'m": am, "'ve": have, "'ll": will, "'d": would, "'s": "'s"}

# A full stop after these ends no sentence.
abbreviations: [mr, mrs, ms, dr, prof, st, vs, jr, sr, approx, cf, eg, ie]

# Stars after these are emphasis, not a mask.
short_words: [am, an, as, at, be, by, do, go, he, i, if, in, is, it, me, my, no, of, on, or, so, to, up, us,
  we, but, can, did, has, the, who, you]

# A character, and the letters it may stand for.
stand_ins: {"0": o, "1": il, "3": e, "4": a, "5": s, "7": t, "8": b, "9": g, "@": a, "$": s, "!": i,
  а: a, е: e, о: o, р: p, с: c, у: y, х: x, і: i, ѕ: s, ј: j, к: k, м: m, т: t, ο: o, ι: i, α: a, υ: u, ı: i}

# Words that people mask, commonest first: "f***" is read as the first one that fits.
maskable: [fuck, fucking, fucked, fucker, fuckers, fucks, shit, shitty, shits, bullshit, shithead, dipshit,
  horseshit, ass, asshole, assholes, asses, asshat, dumbass, jackass, bitch, bitches, bitching, bitchy,
  bastard, bastards, cunt, cunts, dick, dicks, dickhead, damn, damned, goddamn, crap, crappy, cock,
  cocksucker, motherfucker, motherfuckers, motherfucking, piss, pissed, pissy, prick, pussy, twat, wanker,
  whore, slut, douche, douchebag, hell, idiot, idiots, idiotic, stupid, moron, morons, moronic, retard,
  retarded, dumb, loser, scum, suck, sucks, kill, faggot, fag]
