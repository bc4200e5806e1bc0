# For wordings that no other rule foresees: a word that nearly always blames a tone, said near "you".
# The rest of the sentence chooses the label.
version: 1
rules:
  - id: tone.critical_statement.word_near_you
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Uses a word for an angry or rude tone about the addressee.
    phrase: $tone_word_near_you
    unless: [$tone_disowned, "<?> | why | if you", $tone_no_need, $tone_should, $tone_refuse,
      $tone_order ($tone_do_not | $tone_stop), ^ $tone_opener* you $tone_filler* $tone_feeling]
    match: ["[You turn every thread into a pity party].", "Pure [histrionics on your] part."]
    no_match: [You know he keeps whining., Sorry to sound condescending to you., You would be whining too.]

  - id: tone.rhetorical_question.word_near_you
    label: RHETORICAL_QUESTION
    certainty: possible
    description: Uses a word for an angry or rude tone in a question to the addressee.
    phrase: $tone_word_near_you
    when: <?>
    unless: [$tone_disowned, $tone_you_are $tone_bad]
    match: ["Where did [you learn to be this snide]?"]
    no_match: ["Did you hear his tirade?"]

  - id: tone.suggestion.word_near_you
    label: SUGGESTION
    certainty: possible
    description: Uses a word for an angry or rude tone while advising the addressee.
    phrase: $tone_word_near_you
    when: [if you, $tone_should]
    unless: [$tone_disowned, <?>, $tone_refuse]
    match: ["[You could have left out the snarky] part."]
    no_match: [You should hear her ranting.]

  - id: tone.suggestion.if_so_upset
    label: SUGGESTION
    certainty: possible
    description: Answers the addressee's feelings with a condition, as in "if you're so upset, leave".
    phrase: if you are $tone_adverb? (so | this | that | getting | going to get) $tone_degree* $tone_feeling
    ignore: [addressee]
    match: ["[If you're so outraged], write your own."]
    no_match: ["If you're angry, count your breaths."]
