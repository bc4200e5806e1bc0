# Critical statements whose words stand far apart: long subjects, inserted clauses and coordination.
version: 1
rules:
  - id: tone.critical_statement.upset_at_a_distance
    label: CRITICAL_STATEMENT
    description: Says that the addressee is angry or oversensitive, in place of an answer.
    tree:
      - verb: $tone_is
        verb > who: you:nsubj
        verb >++ feeling: ($tone_feeling | mad | sensitive):acomp
      - verb: $tone_is
        verb > who: you:nsubj
        verb > first: _:acomp
        first >> feeling: $tone_feeling:conj
    when: you ~{2,14} $tone_feeling
    unless:
      - $tone_you_are $tone_feeling
      - (if | when | why | are | $modal) you
      - you $modal
    match: ["[You, like the rest of the forum, are far too emotional].",
      "[You sound tired and very lonely and bitter]."]
    no_match: [You are right and they are bitter., "You are, as far as I can see, not angry."]

  - id: tone.critical_statement.whining_at_a_distance
    label: CRITICAL_STATEMENT
    description: Calls what the addressee says whining, ranting or overreacting.
    tree:
      - verb: $tone_fussing/VBG
        verb > who: you:nsubj
      - verb: _
        verb > who: you:nsubj
        verb > fuss: $tone_fussing:conj|advcl
    when: you ~{1,14} $tone_fussing
    unless:
      - $tone_you_are $tone_fussing
      - (if | when | why | are) you
      - you $modal
      - (i | we | $other_person) _{0,2} $tone_fussing
    match: ["[You ignored the manual and are now whining]."]
    no_match: [You were there and he was whining., You would be whining too.]

  - id: tone.critical_statement.rude_at_a_distance
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Says that the addressee is rude, hostile or condescending.
    tree:
      verb: $tone_is
      verb > who: you:nsubj
      verb >++ manner: $tone_rude:acomp
    when: you (, | and) ~{2,14} $tone_rude
    unless: (if | when | why | are | $modal) you
    match: ["[You, my friend, are being rude]."]
    no_match: ["You, my friend, are right and he is rude."]

  - id: tone.critical_statement.your_message_is_rude
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Calls the addressee's message rude or emotional.
    tree:
      - verb: $tone_is
        verb > subject: $tone_message:nsubj
        subject > owner: your:poss
        verb > quality: $tone_quality:acomp|oprd|attr
      - verb: $tone_is
        verb > subject: $tone_message:nsubj
        subject > owner: your:poss
        verb > link: _:acomp|xcomp|prep  # "was long and rude", "seems to be rude", "reads as rude"
        link > quality: $tone_quality:conj|acomp|amod|pcomp
      - verb: (come | comes | came)
        verb > subject: $tone_message:nsubj
        subject > owner: your:poss
        verb >> as: as
        as > quality: $tone_quality
    match: ["[Your answer to the volunteers who wrote the guide was very hostile].",
      "[Your last email was long and condescending].",
      "[Your note to everyone on the committee came across as condescending]."]
    no_match: [Your reply to them was not rude., Your reply to the rude customer was fine.,
      Your post says that the fans were hostile.]

  - id: tone.critical_statement.what_you_said_is_rude
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Calls what the addressee said, or the way they said it, rude or emotional.
    tree:
      - verb: $tone_is
        verb > quality: $tone_quality:acomp|oprd
        verb > subject: (way | everything | things | $tone_message):nsubj
        subject > clause: ($tone_speak | left | posted | sent):relcl
        clause > who: you:nsubj
      - verb: $tone_is
        verb > quality: $tone_quality:acomp|oprd
        verb > clause: $tone_speak:csubj
        clause > who: you:nsubj
        clause > what: (what | how)
    when: (way | everything | things | what | how | $tone_message) that? you ~{2,16} $tone_quality
    match: ["The [way you talk to the new people is really rude].",
      "[What you wrote about the teachers was needlessly aggressive]."]
    no_match: [The man you spoke to was rude.]
