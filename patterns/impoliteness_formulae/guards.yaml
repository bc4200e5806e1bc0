# Guards that only the formulae need. The others are in ../guards.yaml.
version: 1

guards:
  self_directed:
    - before: (i | we) $still_me{0,4} $being $name_lead_in{0,6}
      at: "!(you | your) ~"
    - before: ((i | we) $still_me{0,4} $being | (am | was | $modal | have | had | do) i $still_me{0,2} $being?)
        $name_lead_in{0,4} ((a | an | the) $any_modifier{0,3})?
      at: $epithet_modifier{0,2} $rude_name
    - before: (i (am | was | have been) ($any_modifier{1,2} | (a | an) _) (, | ,? and) $being? | i , |
        i $being like the _ 's) $name_lead_in{0,4}
      at: $epithet_modifier{0,2} $insult_noun
    - before: (i | we)
      at: ($intensifier | often | sometimes | once) (was | were | are | look | sound | act)
    - at: (myself | ourselves | me) $is_or_seems
      before: (make | makes | made | making)
    - at: $insult_noun (of me | i (had | have) been)
    - before: (me | myself | us) (as | for | look | feel | sound | $name_lead_in){1,4}
      at: ($insult_noun | $insult_nouns | $insult_figure)
    - before: (my (inner | own) | (silly | stupid) me ,? (what (a | an))?)
    - at: _{1,8} ((of | for | from) me | of mine | on my part)
      before: (that | it) was (a | an)
    - at: (that | it | this) (was | is) _{1,8} (of me | from me | for me to | of mine | on my part)
    - before: (that | it) was _{0,3} | ^
      at: ((that | it) was | shitty | $worthless_quality)
      after: _{0,4} ,? and? (i am sorry | sorry <stop> | i (apologise | apologize) | my (bad | apologies))
    - at: (what (a | an))? $epithet
      after: (i | we) (am | are | was | were | have been | must have been) <end>
    - before: ((i | we) $still_me{1,4} | (let | lets) (me | us) just? | time to)
      at: (fuck | piss | sod | bugger | shut | get)

  # Swearing in sympathy or admiration: "the poor bastard".
  fondness:
    - before: $fond_word (old | little | $expletive)?
      at: $fond_name
    - inside: $fond_word (old | little | $expletive)? $fond_name
    - at: you $expletive $praise <end>
    - at: _{1,4} (the shit <end> | (stupid | crazy | insane) $praise)

  # Swearing at a thing, or at nothing.
  no_target:
    - at: (what (a | an))? $epithet
      after: (this | that | the | my) $thing_noun (is | was)
    - at: ($determiner | my)? $thing_noun $is_or_seems $name_lead_in{0,4} $rude_name
    - before: $thing_noun ($is_or_seems $name_lead_in{0,4} | (can | could | would | should | needs to) just?)
      at: ($rude_name | $rubbish | $utter $rubbish | (fuck | piss | sod | bugger) right? off)
    - at: ((this | that | what a)? ($insult_noun | stupid | dumb) | (this | that | what a | your)? (shitty | crappy))
        (of (a | an))? $thing_noun -(your _ life | your _ self) !(to (say | do | write | post))
    - before: (a | an) $intensifier?
      at: $insult_noun $contribution
    - at: (_{0,4} (a | an) _?)? (bitch | bastard | motherfucker) (to !(me | you | him | her | us | them) | of (a | an)
        $thing_noun)
    - before: ^ (oh | ah | aw | well | holy)? ,?
      at: (crap | son of a bitch) <end>
    - before: (oh | ah | aw) ,?
      at: bollocks
    - before: (the | holy) _?
      at: (crap | shit) out of
    - before: (thank | holy | as)
      at: fuck you

  hypothetical:
    - before: (if | unless | whether | suppose | imagine | even though) (he | she | they | someone | people | it |
        that | this)?
      at: (he | she | they | someone | it | that | this | is | are | was | were | your | you (are | were | do))

  # The word is talked about, not used.
  mention:
    - before: (word | words | term | terms | phrase | label | called | labeled | labelled | branded) (a | an | as)?
    - before: (call | calls | called | calling | label | labeling) _{1,2} ((a | an) $any_modifier?)? $scornful?
      at: ($insult_noun | $insult_nouns | $scornful)

  # The writer names a slight in order to reject it.
  denial:
    # "It's a myth that they are ...", "I don't believe you are ..."
    - before: $denial (!(is | are) $same_clause){0,7} ($is_or_seems $name_lead_in{0,4})?
      at: "!(you | ya | $rubbish | (idiotic | moronic | asinine | absurd | ridiculous) <end>) ~"
    - before: $denial ((me | you | that | it | for _{1,2}){1,2} | anyone tell you that? |
        that? ($any_modifier | people){1,2} like)?
      at: you $is_or_seems
    # "They never acted like ...", "I don't know any who are ..."
    - before: ($negator | yet to) $same_clause{1,6} ((like | as) $name_lead_in{0,3} | (who | that) ($is_or_seems
        $name_lead_in{0,3})?)
      at: ($insult_nouns | $insult_adjective $any_modifier | $insult_adjective people)
    - before: ($negator _ any | yet to _ (a | an) | not one of) _{0,3} (who _{0,4})?
      at: (who | those | $rude_name)
    - before: $negator , (in any _ | _{1,2} all | and never _{1,2}) ,
    - at: (doubt | deny) _{1,3} $is_or_seems
    - before: (i | we) _? (doubt | deny) _{0,2} $is_or_seems?
      at: "!(you | ya) ~"
    # A negative subject: "None of the nurses are ...", "There is nothing ..."
    - before: $subject_start $negative_subject $same_clause{0,7}
      at: (_{0,3} ($is_or_seems | deserve | deserves | should) | ($worthless_quality | $insult_adjective) !(as | than) |
        shame)
    - before: $subject_start $negative_subject $same_clause{0,6} ($is_or_seems |
        be | been | likes) $name_lead_in{0,4}
      at: "!(you | ya | your | _{0,4} (than | as) (you | him | her)) ~"
    - at: (nobody | none | neither | nothing) !but _{0,4} $is_or_seems
    - before: (no | not (a | all | every)? | few | hardly any)
      at: "!(you | your | wonder | doubt | he | she | they) (people | $any_modifier){1,3} $is_or_seems"
    - before: (by no means | in no way | never)
      at: (are | were) you
    # The words are attributed, often with a verdict to follow: "To say that ... is wrong"
    - before: (saying | claiming | (under | by | in) no (circumstances | means | way) (is | are)) that? _{0,4}
      at: (_{0,2} (is | are) | $rude_name)
    - before: (that | to $holding_a_view | $holding_a_view) _{0,5}
      after: (is | would be) $intensifier? $untrue
    - before: (who | if you | when people) $holding_a_view that? (all | the)? ($any_modifier | people){0,3} (are
        $name_lead_in{0,4})?
      at: "!(you | ya | your) ~"
    # The name itself is negated: "far from a fool"
    - inside: $opposite
    - before: (($negator | $opposite) $modal? | never (was | were) ,? | (is | are) no | not (make | makes) _{1,2})
        $name_lead_in{0,6}
      at: ($rude_name | $insult_adjective | $scornful)
    - before: (not | never) (_ to)?
      at: hope
    - before: (treat | treats | treated | treating | see | sees | seen | view | viewed | regard | regarded | portray |
        portrayed | describe | described | dismiss | dismissed | thinking of | thought of) _{0,3} (like | as)
        $determiner?
      at: $epithet_modifier{0,2} ($rude_name | $insult_adjective | $insult_figures)
