# For wordings that no other rule foresees: a word that nearly always blames a tone, said near "you".
# The rest of the sentence chooses the label.
version: 1
rules:
  - id: tone.critical_statement.word_near_you.close
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.90
    measured_on: 249
    description: Uses a word for an angry or rude tone about the addressee.
    phrase: $tone_word_near_you
    unless: [$tone_disowned, "<?> | why | if you", $tone_no_need, $tone_should, $tone_refuse,
      $tone_order ($tone_do_not | $tone_stop), ^ $tone_opener* you $tone_filler* $tone_feeling]
    match: ["[You turn threads into a pity party].", "Pure [histrionics on your] part."]
    no_match: [You know he keeps whining., Sorry to sound condescending to you., You would be whining too.]

  - id: tone.rhetorical_question.word_near_you
    label: RHETORICAL_QUESTION
    certainty: possible
    precision: 0.90
    measured_on: 61
    description: Uses a word for an angry or rude tone in a question to the addressee.
    phrase: $tone_word_near_you
    when: <?>
    unless: [$tone_disowned, $tone_you_are $tone_bad]
    match: ["Where did [you learn to be snide]?"]
    no_match: ["Did you hear his tirade?"]

  - id: tone.rhetorical_question.condescension
    label: RHETORICAL_QUESTION
    certainty: possible
    precision: 0.83
    measured_on: 30
    description: Asks about condescension, and names no third party who could be guilty of it.
    phrase: condescending | condescend | condescension | patronizing | patronising
    when: <?>
    unless: [$tone_disowned, $tone_third_party, $tone_word_near_you, (am | was) i]
    match: ["Is there a prize for the most [patronising] answer?"]
    no_match: ["Was his answer patronising?"]

  - id: tone.suggestion.word_near_you
    label: SUGGESTION
    certainty: possible
    precision: 0.88
    measured_on: 40
    description: Uses a word for an angry or rude tone while advising the addressee.
    phrase: $tone_word_near_you
    when: [if you, $tone_should]
    unless:
      - $tone_disowned
      - <?>
      - $tone_refuse
    match: ["[You could skip the snarky] part."]
    no_match: [You should hear her ranting.]
