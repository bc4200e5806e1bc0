version: 1
stroppy: [stroppy, mardy]
rules:
  - id: mine.stroppy
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Calls the addressee stroppy.
    phrase: ^ $interjection* [you are so? $stroppy] <end>
    ignore: [addressee]
    match: ["Oh, [you're so mardy]."]
    no_match: [She is mardy.]
