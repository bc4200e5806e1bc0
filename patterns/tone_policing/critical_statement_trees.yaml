# Critical statements whose words stand far apart: long subjects, inserted clauses and coordination.
# A parse is slow, so each `when` asks for the words in their order first.
version: 1
rules:
  - id: tone.critical_statement.upset_at_a_distance
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 0.70
    measured_on: 27
    description: Says that the addressee is angry or oversensitive.
    tree:
      - verb: $tone_linking_verb
        verb > who: you:nsubj
        verb >++ feeling: $tone_tree_feeling:acomp|attr|oprd|ccomp
      - verb: $tone_linking_verb
        verb > who: you:nsubj
        verb > first: _:acomp|attr
        first >> feeling: $tone_tree_feeling:conj
      - verb: _
        verb > who: you:nsubj
        verb >> link: $tone_linking_verb:xcomp|conj|pcomp|advcl|acl
        link !> other: _:nsubj
        link > feeling: $tone_tree_feeling:acomp|attr|oprd|ccomp
    when: you ~{2,12} $tone_feeling
    unless: [$tone_you_are $tone_feeling, $tone_not_stated, you (can | have to | are going to) | (right | reason) to]
    match: ["[You, like the rest of the forum, are far too emotional].",
      "[You sound tired and very lonely and bitter].", "[You skimmed the first page and then got all defensive]."]
    no_match: [You are right and they are bitter., "You are, as far as I can see, not angry."]

  - id: tone.critical_statement.whining_at_a_distance
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 0.82
    measured_on: 28
    description: Calls what the addressee says whining, ranting or overreacting.
    tree:
      - fuss: $tone_tree_fuss
        fuss > who: you:nsubj
      - verb: _
        verb > who: you:nsubj
        verb >> fuss: $tone_tree_fuss:conj|advcl|xcomp|pcomp|dobj|pobj|acl
    when: you ~{1,18} $tone_tree_fuss
    unless:
      - $tone_you_are $tone_fussing
      - $tone_not_stated
      - (i | we | my | his | her | their | $other_person) _{0,2} $tone_tree_fuss
    unless_tree: &another_subject
      verb: _
      verb > subject: _:nsubj|nsubjpass
      verb !> who: you:nsubj
      verb >> word: $tone_tree_blame
    match: ["[You, of all people, are whining].", "[You ignored the manual and came back to moan]."]
    no_match: [You were there and he was whining., You would be whining too.,
      You know that the fans came here to moan.]

  - id: tone.critical_statement.rude_at_a_distance.predicate
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.84
    measured_on: 72
    description: Says that the addressee is rude, hostile or condescending.
    tree:
      - verb: $tone_linking_verb
        verb > who: you:nsubj
        verb >> manner: $tone_rude
      - verb: _
        verb > who: you:nsubj
        verb >> link: $tone_linking_verb:xcomp|conj|pcomp|advcl|acl
        link !> other: _:nsubj
        link >> manner: $tone_rude
    when: you ~{2,14} $tone_rude
    unless: [$tone_you_are $tone_rude, $tone_not_stated]
    unless_tree: *another_subject
    match: ["[You, my friend, are being rude].", "[You walked in here and started to act all smug]."]
    no_match: ["You, my friend, are right and he is rude."]

  - id: tone.critical_statement.rude_at_a_distance.object
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.85
    measured_on: 37
    description: Says that the addressee writes rude things, or deals in insults.
    tree:
      - verb: _
        verb > who: you:nsubj
        verb >> what: ($tone_message | way | thing | things):dobj|pobj|conj
        what >> manner: $tone_quality:amod|conj|compound
      - verb: _
        verb > who: you:nsubj
        verb >> what: (insults | snark | vitriol | rudeness | rants | tantrums):dobj|pobj|conj
    when: you ~{1,18} ($tone_quality ~{0,4} ($tone_message | way | thing | things) |
      insults | snark | vitriol | rudeness | rants | tantrums)
    unless: [$tone_not_stated, $tone_disowned]
    unless_tree: *another_subject
    match: ["[You filled the whole page with long and hostile remarks].", "[You met a fair question with insults]."]
    no_match: [You know that the fans wrote hostile remarks.]

  - id: tone.critical_statement.your_message_is_rude
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.91
    measured_on: 22
    description: Calls the addressee's message rude or emotional.
    tree:
      - verb: $tone_linking_verb
        verb > subject: _:nsubj
        subject >> owner: (your | yours)
        verb > quality: $tone_quality:acomp|oprd|attr
      - verb: $tone_linking_verb
        verb > subject: $tone_message:nsubj
        subject > owner: your:poss
        verb > link: _:acomp|xcomp|prep|attr|prt  # "was long and rude", "seems to be rude", "reads as rude"
        link >> quality: $tone_quality
    when: (your _{0,3} $tone_message | yours) ~{2,20} $tone_quality
    match: ["[Your answer to the volunteers who wrote the guide was very hostile].",
      "[Your note to everyone on the committee came across as condescending]."]
    no_match: [Your reply to them was not rude., Your reply to the rude customer was fine.,
      Your post says that the fans were hostile.]

  - id: tone.critical_statement.what_you_said_is_rude
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.80
    measured_on: 10
    description: Calls what the addressee said, or the way they said it, rude or emotional.
    tree:
      - verb: $tone_linking_verb
        verb >> quality: $tone_quality
        verb > subject: (way | everything | things | $tone_message):nsubj
        subject > clause: _:relcl
        clause > who: you:nsubj
      - verb: $tone_linking_verb
        verb >> quality: $tone_quality
        verb > clause: _:csubj
        clause > who: you:nsubj
    when: (way | everything | things | what | how | $tone_message) that? you ~{2,20} $tone_quality
    match: ["The [way you talk to the new people is really rude].",
      "What [you wrote about the teachers was needlessly aggressive]."]
    no_match: [The man you spoke to was rude.]

  - id: tone.critical_statement.word_near_you.at_a_distance
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.83
    measured_on: 190
    description: Uses a word for a condescending or snide tone in a sentence about the addressee, of no one else.
    tree:
      - verb: _
        verb > who: you:nsubj|nsubjpass|dobj|dative
        verb >> word: $tone_tree_snide
      - word: $tone_tree_snide
        word >> who: (you | your | yourself)
      - word: $tone_tree_snide
        word < head: _
    when: you | your | yours | yourself
    unless:
      - $tone_word_near_you
      - $tone_disowned
      - $tone_owned_by_another
    unless_tree:
      word: $tone_tree_snide
      word << verb: _
      verb > subject: (he | she | they | people | someone | everyone | who):nsubj|nsubjpass
      verb !>> who: (you | your)
    match: ["[You met one fair question after another with plain and simple condescension].",
      "Rather [snide, given the state that your] own page is in.",
      "Your case for the new road is spoilt from start to end [by snark]."]
    no_match: ["You can tell that everyone at the meeting last night gave the mayor plenty of snark."]
