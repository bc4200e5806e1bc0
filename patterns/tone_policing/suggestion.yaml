version: 1
rules:
  - id: tone.suggestion.say_it_nicely
    label: SUGGESTION
    description: Makes a hearing depend on nicer delivery.
    tree:
      verb: $speech_verb
      verb > who: $you:nsubj
      verb > how: $civil_manner:advmod
    phrase: if $you $speech_verb $filler? $civil_manner
    match: ["Well, [you could have put it more politely].", "People might listen [if you asked more politely]."]
    no_match: [She could have put it more politely.]
  - id: tone.directive.calm_down
    label: DIRECTIVE
    description: Tells the addressee to calm down.
    phrase: ^ $interjection* [calm down]
    match: ["Oh just [calm down].", "[CALM DOWN], it's only a budget."]
    no_match: [The markets should calm down by Friday., 'Saying "calm down" never helps.', "He said, calm down."]
