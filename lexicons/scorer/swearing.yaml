# Swearing that is aimed at no one. Model-written.
# The shipped `incivility` model learns from civil comments with these put in, so that it scores the target of an
# oath and not the dialect.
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
