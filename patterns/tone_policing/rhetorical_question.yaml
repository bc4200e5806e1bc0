# Questions about the addressee's tone.
version: 1
rules:
  - id: tone.rhetorical_question.why_so_upset
    label: RHETORICAL_QUESTION
    certainty: likely
    precision: 0.94
    measured_on: 42
    description: Asks why the addressee is so emotional.
    phrase:
      - $tone_why_you $tone_needlessly{0,6} ($tone_feeling | so sensitive | $tone_fussing | $tone_fuss | crying |
          complaining | (take | taking) (_{1,2} $tone_degree* personally | offense | offence))
      - ^ $tone_opener* [(why | y) (so | be | get | all) $tone_degree* (_ and)? ($tone_feeling | serious)]
      - ($tone_why | what is up? with) _{0,3} (all? (the | this | that) | so much | such) ($tone_anger | $tone_outburst)
      - what (!and _){0,6} (are you | has you | (got | makes | made | making) you) (guys | people)? $tone_filler*
          ($tone_feeling | $tone_fussing | crying) &(~{0,12} <?> | <stop>)
      - $wh_word _{0,4} $tone_knickers
      - (why | ^ $tone_opener*) (does | do | should | would | did) _{1,7} (upset | anger | trigger | bother | offend)
          you (so | that much | this much)
    match:
      - "[Why are you so worked up]?"
      - "[why so cranky]"
      - "[What's with all the rage]?"
      - "[What are you so bitter] about?"
      - "[Why are your knickers in a twist]?"
      - "[Why does a logo upset you so]?"
    no_match: ["Why is she so angry?", I can see why you are upset., "He asked, why are you so angry?"]

  - id: tone.rhetorical_question.you_mad
    label: RHETORICAL_QUESTION
    certainty: likely
    precision: 0.88
    measured_on: 44
    description: Taunts the addressee by asking whether they are upset.
    phrase:
      - ^ $tone_opener* [((are | were)? you | (did | do) you _? get | is (someone | somebody | baby)) ($tone_adverb |
        $tone_degree | getting | being | feeling){0,3} $tone_feeling] ($tone_rest | $tone_vocative)
      - you $tone_adverb? (mad | salty | triggered | butthurt) &(_? <?>)
      - ^ $tone_opener* [(are not you | do not you think you are | are you &(_{0,3} ($tone_fussing | $tone_fuss)))
        ($tone_filler | going to)* ($tone_feeling | $tone_fussing | $tone_fuss)]
      - ^ $tone_opener* [($tone_feeling | overreact | overreacting) much] <end>
      - ^^ ($tone_opener ,?)* [(feeling | still | little | $tone_degree)* ($tone_touchy | mad | angry | upset | bitter |
        defensive | snippy)] (,? $address | , are not? (we | you) | , huh)? <?>
    unless: (mad | angry | upset) (at | with) (me | us) | are you upset that
    match: ["[u salty] bro", "hahaha what [you salty]?", "[Aren't you being a bit dramatic]?", "[Defensive much]?",
      "[A bit touchy], are we?"]
    no_match: [That makes you mad., "Are you sensitive to light?", "Are you angry with me?"]

  - id: tone.rhetorical_question.mock_concern.hurt
    label: RHETORICAL_QUESTION
    certainty: likely
    precision: 1.00
    measured_on: 11
    description: Asks, with a show of concern, what has hurt the addressee.
    phrase:
      - ^ $tone_opener* [(does | did | do) (i | that | this | it | someone | he | she | they | the truth | facts)
        ((hurt | upset | offend) (your | the) _{0,2} $tone_hurt_feelings | make you $tone_degree* $tone_feeling |
        (upset | trigger) you | rustle your | get under your skin | (hit | strike | touch) a _? nerve)]
      - who hurt you &<end> | (who | which _{1,2} | someone | somebody) (pissed | peed | shit | shat) in your |
        what set you off
    match: ["Aw, [did I hurt your little feelings]?", "[Who peed in your] porridge?"]
    no_match: ["Did the dentist hit a nerve?"]

  - id: tone.rhetorical_question.mock_concern.tears
    label: RHETORICAL_QUESTION
    certainty: possible
    description: Asks after the addressee as if they were in tears or in a tantrum.
    phrase:
      - (^ | you) ((done | finished) (with your)? _? ($tone_complaining | $tone_outburst) | (going to | go) cry | (need |
        want) (a | some) (tissue | tissues | safe space | cheese with (that | your)
        whine) | on your period) &(_{0,8} <?>)
    match: ["[Need a tissue]?"]
    no_match: ["Is he going to cry?"]

  - id: tone.rhetorical_question.why_so_rude.why
    label: RHETORICAL_QUESTION
    certainty: possible
    precision: 0.92
    measured_on: 32
    description: Asks why the addressee is so rude.
    phrase:
      - $tone_why_you $tone_needlessly{1,6} $tone_article? (-are $tone_harsh | $tone_rude | $tone_shouting | $tone_shout
          | $tone_attacks | -(are (a | an) | you (a | an)) $tone_boor)
      - ^ $tone_opener* [(why | y) (so | be | get | are we) $tone_degree* ($tone_harsh | $tone_shouting)]
      - (why | what is with) all? (the | this | that | so much | such) _? ($tone_abuse | tone | attitude)
    match: ["[Why do you have to be so nasty]?", "[Why so snarky]?", "[Why the hostility]?"]
    no_match: ["Why are the waiters so rude?"]

  - id: tone.rhetorical_question.why_so_rude.whether
    label: RHETORICAL_QUESTION
    certainty: possible
    precision: 0.75
    measured_on: 8
    description: Asks whether the addressee, or what they said, is rude.
    phrase:
      - ^ $tone_opener* [(do you $tone_adverb? (have | need) to | must you | are you) $tone_filler* $tone_rude]
      - (do not? you not? | you do not | can you not?) (think | see | realize | realise | know)
        _{0,4} $tone_degree* $tone_rude
        &(~{0,9} <?>)
      - ^ $tone_opener* [is not (that | this | it) $tone_filler* $tone_article? $tone_rude]
      - ^ [$tone_rude tone? much] <end>
    match: ["[Must you be so curt]?", "[Don't you think that's a bit rude]?", "[Isn't that rather snide]?",
      "[Smug much]?"]
    no_match: ["Are you being sarcastic?"]

  - id: tone.rhetorical_question.why_not_civil.could_you
    label: RHETORICAL_QUESTION
    certainty: possible
    precision: 0.82
    measured_on: 11
    description: Asks whether the addressee could not be more civil.
    phrase:
      - ((can | could) not? you | why ((do | can) not you | _{0,3} you can not) | have you (tried | considered) |
        (would | will) it (kill | hurt) you to |
        is not it better to) (please | just)* !(calm | chill | stop $tone_fussing) $tone_mend
      - (can | could) not? you (not | please | just | ,)* _{1,8} ($tone_without | stop being $tone_degree*)
        ($tone_quality | $tone_abuse)
    unless: $tone_insulted
    match: ["[Can't you just ask nicely]?", "[Can you make one point without the sarcasm]?"]
    no_match: ["Could he be more polite?"]

  - id: tone.rhetorical_question.why_not_civil.is_it_needed
    label: RHETORICAL_QUESTION
    certainty: possible
    description: Asks whether a remark, or its rudeness, was needed.
    phrase: (is | are | was | were) (_{1,3} ($tone_abuse | tone | attitude | insult) _{0,3} (necessary | needed |
      called for) |
      that really? (necessary | called for) &<?> |
      (that | it) really? necessary to _{0,2} ($tone_harsh | $tone_shout | $tone_boor | insult | attack |
      call _{1,2} names))
    match: ["[Is the swearing really needed]?"]
    no_match: ["Is the ticket really needed?"]
