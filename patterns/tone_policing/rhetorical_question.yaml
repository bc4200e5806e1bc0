# Questions about the addressee's tone.
version: 1
rules:
  - id: tone.rhetorical_question.why_so_upset
    label: RHETORICAL_QUESTION
    description: Asks why the addressee is so emotional, in place of an answer.
    phrase:
      - $tone_why_you $tone_needlessly{0,6} ($tone_feeling | $tone_fussing | $tone_fuss | crying (about | over))
      - ^ $tone_opener* [(why | y) (so | be | get | all) $tone_degree* $tone_feeling]
      - ($tone_why | what is up? with) (do you have)? (all? (the | this | that) | so much | such)
        ($tone_anger | $tone_outburst)
      - what (are you | has you | has? got you | is making you) $tone_filler* ($tone_feeling | $tone_fussing | crying)
      - ($tone_why | who | what) (are | do | is | has)? you? (have | get | getting | got)? $tone_knickers
      - why (does | do | should | would | did) _{1,7} (upset | anger | trigger | bother | offend) you so
      - why (do | are) you (take | taking) _{1,2} $tone_degree* personally
    tree:
      verb: (are | being | getting | get | sound)
      verb > why: why:advmod
      verb > who: you:nsubj
      verb > feeling: $tone_feeling:acomp
    match: ["[Why are you so worked up]?", "[why so cranky]", "[What's with all the rage]?",
      "[What are you so bitter] about?", "[Why are your knickers in a twist]?", "[Why does a logo upset you so]?",
      "[Why do you take it so personally]?", "[Why are you, of all people, so angry]?"]
    no_match: ["Why is she so angry?", I can see why you are upset., "He asked, why are you so angry?"]

  - id: tone.rhetorical_question.you_mad
    label: RHETORICAL_QUESTION
    description: Taunts the addressee by asking whether they are upset.
    phrase:
      - ^ $tone_opener* [((are | were)? you | (did | do) you _? get) ($tone_adverb | $tone_degree | getting | being |
        feeling){0,3} $tone_feeling] ($tone_rest | $tone_vocative)
      - you (mad | salty | triggered | butthurt) &(_? <?>)
      - ^ $tone_opener* [(are not you | do not you think you are) $tone_filler* ($tone_feeling | $tone_fussing)]
      - ^ $tone_opener* [are you $tone_filler* $tone_fussing]
      - ^ $tone_opener* [($tone_feeling | overreact | overreacting) much] <end>
      - ^^ $tone_opener* [$tone_degree* ($tone_touchy | mad | angry | upset | bitter)] (, are not? we | , huh)? <?>
    unless: (mad | angry | upset) (at | with) (me | us)
    match: ["[u salty] bro", "hahaha what [you salty]?", "[Aren't you being a bit dramatic]?",
      "[Are you still sulking]?", "[Defensive much]?", "[A bit touchy], are we?"]
    no_match: [That makes you mad., "Are you sensitive to light?", "Are you angry with me?"]

  - id: tone.rhetorical_question.mock_concern
    label: RHETORICAL_QUESTION
    description: Mocks the addressee's feelings with a show of concern.
    phrase:
      - (did | have) (i | that | someone) (hit | strike | touch | struck) a _? nerve
      - ^ $tone_opener* [(does | did | do) (i | that | this | it | someone | he | she | they | the truth | facts)
        (hurt your _{0,2} (feelings | feels | fee fees) | make you $tone_degree* $tone_feeling | (upset | trigger) you |
        rustle your)]
      - (are you (done | finished) | have you finished) (with your)? _? ($tone_complaining | $tone_outburst)
      - (^ | you) (going to cry | (need | want) (a | some) (tissue | tissues | safe space | cheese with (that | your)
        whine)) &(_{0,4} <?>)
      - who (pissed | peed | shit | shat) in your
      - ^ $tone_opener* [(is it)? that time of the month | are you on your period] <?>
    match: ["[Did I hit a nerve]?", "Aw, [did I hurt your little feelings]?", "[Are you done ranting]?",
      "[Need a tissue]?", "[Who peed in your] porridge?", "[That time of the month]?"]
    no_match: ["Did the dentist hit a nerve?", "Is he going to cry?"]

  - id: tone.rhetorical_question.why_so_rude
    label: RHETORICAL_QUESTION
    certainty: possible
    description: Asks why the addressee is so rude.
    phrase:
      - $tone_why_you $tone_needlessly{1,6} (a | such a)? ($tone_harsh | $tone_shouting | $tone_shout)
      - ^ $tone_opener* [(why | y) (so | be | get) $tone_degree* $tone_harsh]
      - (why | what is with) all? (the | this | that | so much | such) _? ($tone_abuse | tone | attitude)
      - (do you $tone_adverb? (have | need) to | must you | are you) $tone_filler{1,4} !sarcastic $tone_rude
      - (do not you | do you not) (think | see | realize | realise) _{0,3} $tone_degree* $tone_rude
      - ^ [$tone_rude tone? much] <end>
    match: ["[Why do you have to be so nasty]?", "[Why so snarky]?", "[Why the hostility]?", "[Must you be so curt]?",
      "[Don't you think that's a bit rude]?", "[Smug much]?"]
    no_match: ["Why are the waiters so rude?", "Are you being sarcastic?"]

  - id: tone.rhetorical_question.why_not_civil
    label: RHETORICAL_QUESTION
    certainty: possible
    description: Asks whether the addressee could not be more civil.
    phrase:
      - (can | could) not? you (not | please | just)* (be | $tone_speak _{0,3}) $tone_degree*
        ($tone_civil | $tone_civilly | less? $tone_rude)
      - (have you (tried | considered | thought about) | (would | will) it (kill | hurt) you to) (not being
        $tone_degree* $tone_bad | (be | being) $tone_degree* $tone_civil | calming down | $tone_speak $tone_civilly)
      - is all? (the | that | this | your) _? ($tone_abuse | tone | attitude) _? (necessary | needed | broken | stuck)
      - (was | is) (that | it) really? necessary to (be $tone_degree* $tone_harsh | $tone_shout)
      - kiss your (mother | mom | mum) with that mouth
    match: ["[Can't you just ask nicely]?", "[Would it kill you to be polite]?", "[Is the swearing really needed]?",
      "[Is it necessary to yell]?", "You [kiss your mum with that mouth]?"]
    no_match: ["Could he be more polite?"]
