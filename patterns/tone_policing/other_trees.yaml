# The general form of the other four constructions. The statements are in critical_statement_trees.yaml.
version: 1
rules:
  - id: tone.suggestion.at_a_distance.modal
    label: SUGGESTION
    certainty: possible
    precision: 0.83
    measured_on: 24
    description: Tells the addressee, with a modal or a need, how they should or need not behave.
    tree:
      - verb: _
        verb > who: you:nsubj
        verb > modal: (should | could):aux
        verb >> manner: $tone_tree_manner
      - verb: (need | ought)
        verb > who: you:nsubj
        verb >> manner: $tone_tree_manner
    when: you _{0,3} (should | could | need | ought) ~{2,14} $tone_tree_manner
    unless:
      - how $tone_degree? $tone_tree_blame !you
      - $tone_insulted
      - (i | we | my | his | her | their | $other_person) _{0,2} $tone_tree_blame
      - <?>
    unless_tree: &another_subject
      verb: _
      verb > subject: _:nsubj|nsubjpass
      verb !> who: you:nsubj
      verb >> word: $tone_tree_blame
    ignore: [negation]
    formerly: [tone.suggestion.be_more_civil]
    match: ["[You could, with very little effort on your part, have asked politely].",
      "[You need to read the page first and then stop whining]."]
    no_match: [You should know that the fans were hostile.]

  - id: tone.suggestion.at_a_distance.condition
    label: SUGGESTION
    certainty: possible
    precision: 0.73
    measured_on: 33
    description: Makes something depend on the addressee's tone.
    tree:
      verb: _:advcl
      verb > if: (if | unless):mark
      verb > who: you:nsubj
      verb >> manner: $tone_tree_manner
    when: (if | unless) you ~{2,14} $tone_tree_manner
    unless:
      - $tone_insulted
      - (i | we | my | his | her | their | $other_person) _{0,2} $tone_tree_blame
    unless_tree: *another_subject
    ignore: [addressee, negation]
    formerly: [tone.suggestion.say_it_nicely]
    match: ["We would help [if you, just for once, asked the people here politely]."]
    no_match: [We can leave if you think that the driver is rude.]

  - id: tone.rhetorical_question.at_a_distance
    label: RHETORICAL_QUESTION
    certainty: possible
    precision: 0.91
    measured_on: 56
    description: Asks why, or whether, the addressee is so emotional or so rude.
    tree:
      verb: _
      verb > who: you:nsubj
      verb >> manner: $tone_tree_blame:acomp|attr|oprd|conj|xcomp|ccomp|advcl|pcomp|dobj|pobj|advmod
    when:
      - why _{0,3} you ~{2,12} $tone_tree_blame
      - (are | do | did | can | must | were) not? you ~{2,14} $tone_tree_manner ~{0,20} <?>
    unless:
      - $tone_insulted
      - how $tone_degree? $tone_tree_blame !you
      - (i | we | my | his | her | their | $other_person) _{0,2} $tone_tree_blame
    unless_tree: *another_subject
    formerly: [tone.rhetorical_question.why_so_upset]
    match: ["Why [are you, of all people, so angry]?"]
    no_match: ["Do you know why the drivers were so rude?"]

  - id: tone.directive.stop_at_a_distance
    label: DIRECTIVE
    certainty: likely
    precision: 0.94
    measured_on: 48
    description: Tells the addressee to stop whining or being rude.
    tree:
      - verb: (stop | quit | drop | cut | spare | avoid | refrain):ROOT|conj|ccomp|advcl
        verb !> subject: _:nsubj
        verb >> fuss: $tone_tree_misconduct
      - verb: _/VB
        verb > do: do:aux
        verb > not: not:neg
        verb !> subject: _:nsubj
        verb >> fuss: $tone_tree_misconduct
    when: (^ $tone_opener* | and | please) (stop | quit | drop | cut | spare | avoid | refrain | do not) ~{0,12}
      $tone_tree_misconduct
    unless:
      - $tone_insulted
      - do not (mean | want | think | know | take | view) | (if | when | because) _{1,5} $tone_tree_misconduct
      - (i | he | she | they | we) _{0,8} and (stop | quit | do not)
    unless_tree:
      verb: _
      verb > subject: _:nsubj|nsubjpass
      verb >> word: $tone_tree_blame
    match: ["[Stop spamming the list and whining].", "[Don't fill the tracker with your tantrums]."]
    no_match: [They never stop that endless whining., Stop thinking that the driver is rude.]

  - id: tone.self_centering.at_a_distance.refusal
    label: SELF_CENTERING
    certainty: possible
    description: Refuses to hear the addressee because of how they speak.
    tree:
      verb: $tone_tree_heed
      verb > not: not:neg
      verb >> fuss: ($tone_fussing | $tone_shouting | shout | yell | scream | whine | rant | $tone_rude | $tone_touchy)
      verb >> who: you:nsubj
    when: (when | while | if | because) you
    unless: $tone_insulted
    ignore: [addressee]
    formerly: [tone.self_centering.can_not_listen]
    match: [I can't take anything that you say about the budget seriously when you keep yelling.]
    no_match: [I can't take him seriously when he shouts at you.]

  - id: tone.self_centering.at_a_distance.impression
    label: SELF_CENTERING
    certainty: possible
    precision: 0.80
    measured_on: 5
    description: Gives the writer's own impression that the addressee's message is rude.
    tree:
      verb: (find | found | consider)
      verb > who: (i | we):nsubj
      verb >> owner: your:poss
      verb >> quality: $tone_quality:ccomp|oprd|acomp|conj|xcomp
    when: (find | found | consider) _{0,3} your ~{2,16} $tone_quality
    formerly: [tone.self_centering.dislike_your_tone]
    match: ["[I find your replies to the others rude]."]
    no_match: [I find your neighbour's replies funny.]
