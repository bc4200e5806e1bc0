# Swearing that is aimed at no one. Model-written.
# The networks see passages with these put in and the same labels, so that they learn an oath's target and not
# the dialect.
openings: ["Damn,", "Shit,", "Fuck,", "Holy shit,", "Oh shit,", "Fuck yeah,", "Hell yeah,", "Goddamn,", "Aw fuck,",
  "Well shit,", "Hell no,", "Ah crap,", "Fucking hell,"]
endings: [and shit, and all that shit, or some shit, as hell, as fuck, damn, "and I laughed my ass off",
  "so fuck it", "and that shit is great", "and it kicks ass", "which is some good shit", "and I'm tired as shit"]
# A plain word, and the oaths that can stand in its place.
in_place_of:
  very: [fucking, damn, bloody]
  really: [fucking, damn well]
  so: [so fucking, so damn]
  pretty: [pretty fucking, pretty damn]
  stuff: [shit, crap]
  things: [shit]
  thing: [shit, damn thing, fucking thing]
  anything: [shit]
  the: [the damn, the fucking]
  my: [my damn, my fucking]
  big: [big ass]
  long: [long ass]
  good: [damn good, fucking good]
  great: [fucking great, badass]
  myself: [my ass]
  messed: [fucked]
  lot: [shitload, fuck ton]
  dude: [nigga, bruh]
  guy: [nigga, motherfucker]
  guys: [niggas]
  bro: [nigga, bruh]
  friend: [nigga]
  friends: [niggas]
  he: [this nigga, that nigga]
  they: [niggas, these niggas]
  people: [niggas]
  everyone: [niggas]
  me: [my ass, a nigga]
