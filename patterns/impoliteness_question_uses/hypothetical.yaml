# The first rule that matches takes the sentence, and this file comes before rhetorical.yaml.
version: 1
rules:
  - id: use.hypothetical.what_if
    label: HYPOTHETICAL
    description: Asks what would follow from an imagined event.
    phrase:
      - ^ $question_lead what if
      - ^ $question_lead what (would | will) (happen | have happened | it be like) _{0,6} if
    match: ["[What if the moon were hollow?]", "[what would happen to the tides if it vanished]"]
    no_match: ["What happened to the tides?", "I asked what if anything was left."]

  - id: use.hypothetical.counterfactual
    label: HYPOTHETICAL
    description: Joins a condition to a question with "would" or "could".
    phrase:
      - ^ $question_lead (if _ | (had | were) $question_pronoun) ~{1,20} ($wh_word _{0,3} (would | could) | (, | then)
        (would | could) | (would | could) not? $question_pronoun)
      - ^ $question_lead ($question_word _{0,3})? (would | could) ~{1,20} -(even | as) if _
    when: <?>
    # Polite requests have the same shape.
    unless: (would you mind | could you | would it be (okay | possible | alright) | if you do not mind | please)
    match:
      - "[If cats could vote, who would win?]"
      - "[Had they left, who would run it?]"
      - "[Would Rome have lasted if it had had railways?]"
    no_match: ["Would you mind if I sat here?", "If it rains, is the match off?", "I would go if I could."]

  - id: use.hypothetical.supposing
    label: HYPOTHETICAL
    description: Asks the reader to suppose something.
    phrase:
      - ^^ $question_lead $question_supposing ~{2,20} ($wh_word | $question_inversion)
      - (hypothetically | in a (world | universe) (where | without) | in (a parallel | an alternate) _)
    when: <?>
    match: ["[Suppose the bank fails, what do we do?]", "[Can a king be sued, hypothetically?]"]
    no_match: ["Imagine that?", "I suppose you know?"]

  - id: use.hypothetical.imagined_choice
    label: HYPOTHETICAL
    certainty: possible
    description: Asks what someone would choose or do.
    phrase:
      - ^ $question_lead (would you rather | who would win | what would _{1,3} (do | say | think))
      - ^^ $question_lead if (you | i | we) (were | had | could | became | become | woke | found)
    when: <?>
    match: ["[Would you rather fly or be invisible?]", "[If you became mayor, what comes first?]"]
    no_match: ["Would you pass the salt?"]
