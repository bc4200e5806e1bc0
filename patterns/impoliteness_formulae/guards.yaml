# Guards that only the formulae need. The others are in ../guards.yaml.
version: 1

guards:
  self_directed:
    - before: ((i | we) $still_me{0,4} $being | (am | was | $modal | have | had | do) i $still_me{0,2} $being? | i , |
        i (am | was | have been) ($any_modifier{1,2} | (a | an) _) (, | ,? and) $being? | i $being like the _ 's |
        (me | myself | us) (as | look | feel | sound) | (sorry | apologies) for being) $name_lead_in{0,5} $any_modifier{0,2}
      at: "!(you | your) $name_lead_in{0,3} $any_modifier{0,2} ($rude_name | $insult_figure | $insult_adjective)"
      no_match: [I am a bitter old bastard., Was I the asshole?]
    - before: (my (inner | own)? | us)
      at: $any_modifier{0,2} $insult_noun
      no_match: My stupid inner idiot won.
    - before: (that | it) (is | was) (a | an)? | ^
      at: (that | it | this | $worthless_quality | $plain_insult) _{0,7} (of me | -away from me | for me to | of mine | on my part)
      no_match: That is idiotic on my part.
    - before: (that | it) was _{0,3} | ^
      at: ((that | it) was | shitty | $worthless_quality)
      after: _{0,4} ,? and? (i am sorry | sorry <stop> | i (apologise | apologize) | my (bad | apologies))
      no_match: That was a stupid thing to say, I'm sorry.
    - at: (what (a | an))? $name_modifiers $rude_name
      after: (i | we) (am | are | was | were | have been | must (be | have been))
      no_match: What a fool I've been.
    - before: ((i | we) $still_me{1,4} | (let | lets) (me | us) just? | time to)
      at: (fuck | piss | sod | bugger | shut | get | stop | quit)
      no_match: I should probably fuck off.

  # Swearing in sympathy or admiration: "the poor bastard".
  fondness:
    - before: $fond_word (old | little | $expletive)?
      at: $expletive? $fond_name
      no_match: The poor fucking bastard never had a chance.
    - inside: $fond_word (old | little | $expletive)? $fond_name
      no_match: You lucky bastard!
    - at: _{1,4} (the shit <end> | (stupid | crazy | insane) $praise)
      no_match: You're the shit!

  # Swearing at a thing, or at nothing.
  no_target:
    - at: (what (a | an))? $name_modifiers $rude_name
      after: (this | that | the | my) $thing_noun (is | was)
      no_match: What a bastard this hill is.
    - before: $thing_noun ($is_or_seems $name_lead_in{0,4} | (can | could | would | should | needs to) just?)
      at: $any_modifier? ($rude_name | $rubbish | (fuck | piss | sod | bugger) right? off)
      no_match: This rain can fuck off.
    - at: (this | that | what a | your)? $any_modifier? ($insult_noun | shitty | crappy) (of (a | an))? $thing_noun
        -(your _ life | your _ self | your _ brain)
      no_match: I sold this bastard of a car.
    - at: (_{0,4} (a | an) _?)? (bitch | bastard | motherfucker) to !(me | you | him | her | us | them)
      no_match: The bolt is a motherfucker to undo.
    - before: ^ (oh | ah | aw | well | holy)? ,?
      at: (oh | ah | aw | well)? (crap | son of a bitch | bollocks) <end>
      no_match: Oh crap.
    - before: (thank | holy | as)
      at: fuck you
      no_match: Thank fuck you came.

  hypothetical:
    - before: (if | unless | whether | suppose | imagine | even though) (he | she | they | someone | people | it |
        that | this | the | a | an)?
      at: (he | she | they | someone | it | that | this | your | you (are | were | do) | _ (is | are | was | were))
      no_match: If he is a liar, the tape will show it.
    - before: (would | could) (have to)? (be | have been) $name_lead_in{0,3}
      at: $any_modifier? $insult_noun
      no_match: He would be a stupid fool to sell.

  # The word is talked about, not used.
  mention:
    - before: (word | -other words | term | terms | phrase | label | called | labeled | labelled | branded) (a | an | as)?
      no_match: The word morons comes from Greek.
    - before: (call | calls | called | calling | label | labeling) _{1,2} ((a | an) $any_modifier?)? ($any_modifier ,){0,3}
        (and | or)? $scornful?
      at: ($rude_name | $scornful)
      no_match: Please don't call other members trolls, morons or worse.

  # The writer names a slight in order to reject it.
  denial:
    - before: $denial (!(is | are) $same_clause){0,7} ($is_or_seems $name_lead_in{0,4})?
      at: "!(you | ya | $rubbish | (idiotic | moronic | asinine | absurd | ridiculous) <end>) ~"
      no_match: It's a myth that landlords are crooks.
    - before: $denial ((me | you | that | it | for _{1,2}){1,2} | anyone tell you that? |
        that? ($any_modifier | people){1,2} like)?
      at: you $is_or_seems
      no_match: It is a lie to say you are a coward.
    - before: ($negator | yet to) $same_clause{1,6} ((like | as) $name_lead_in{0,3} | (who | that) ($is_or_seems
        $name_lead_in{0,3})?)
      at: ($insult_nouns | $insult_adjective $any_modifier | $insult_adjective people)
      no_match: The twins have never once acted like scumbags.
    - before: ($negator _ any | yet to _ (a | an) | not one of) _{0,3} (who _{0,4})?
      at: (who | those | $rude_name)
      no_match: I haven't met any morons here.
    - before: $negator , (in any _ | _{1,2} all | and never _{1,2}) ,
      no_match: She is not, in any sense, stupid.
    - before: (i | we) _? (doubt | deny) _{0,2} $is_or_seems?
      at: "!(you | ya) ~"
      no_match: I doubt the nurses are idiots.
    # A negative subject: "None of the nurses are ...", "There is nothing ..."
    - before: $subject_start $negative_subject $same_clause{0,7}
      at: (_{0,3} ($is_or_seems | deserve | deserves | should) | ($worthless_quality | $insult_adjective) !(as | than) |
        shame)
      no_match: None of your ideas are stupid.
    - before: $subject_start $negative_subject $same_clause{0,6} ($is_or_seems |
        be | been | likes) $name_lead_in{0,4}
      at: "!(you | ya | your | _{0,4} (than | as) (you | him | her)) ~"
      no_match: None of the nurses I know are idiots.
    - at: (nobody | none | neither | nothing | no | few | doubt | deny) !(but | wonder | doubt) _{0,4} $is_or_seems
      no_match: Few nurses are stupid.
    - before: (no | not (a | all | every)? | few | hardly any)
      at: "!(you | your | wonder | doubt | he | she | they) (people | $any_modifier){1,3} $is_or_seems"
      no_match: It turns out not all landlords are shills.
    - before: (by no means | in no way | never)
      at: (are | were) you
      no_match: By no means are you stupid.
    # The words are attributed, often with a verdict to follow.
    - before: (saying | claiming | (under | by | in) no (circumstances | means | way) (is | are)) that? _{0,4}
      at: (_{0,2} (is | are) | $rude_name)
      no_match: Claiming nurses are morons wins no friends.
    - before: (that | to $holding_a_view | $holding_a_view) _{0,5}
      after: (is | would be) $intensifier? $untrue
      no_match: That nurses are stupid is a myth.
    - before: (who | if you | when people | you do) $holding_a_view that? (all | the | these)? ($any_modifier | people){0,3}
        (are $name_lead_in{0,4})?
      at: "!(you | ya | your) ~"
      no_match: If you think cyclists are morons, try cycling.
    # The name itself is negated: "far from a fool".
    - inside: $opposite
      no_match: You're the opposite of an idiot.
    - before: (($negator | $opposite) $modal? | never (was | were) ,? | (is | are) no | not (make | makes) _{1,2})
        $name_lead_in{0,6}
      at: ($rude_name | $insult_adjective | $scornful) !(_{0,2} like you)
      no_match: They aren't morons.
    - before: (not | never) (_ to)?
      at: hope
      no_match: I don't hope you die.
    - before: (treat | treats | treated | treating | see | sees | seen | view | viewed | regard | regarded | portray |
        portrayed | describe | described | dismiss | dismissed | thinking of | thought of) _{0,3} (like | as)
        $determiner?
      at: $epithet_modifier{0,2} ($rude_name | $insult_adjective | $insult_figures)
      no_match: Customers are treated like idiots.
