version: 1
rules:
  - id: formulae.insult.you_are_a
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.92
    measured_on: 201
    description: Says that the addressee is something contemptible.
    phrase:
      - $you_seem $intensifier{0,2} $named_as
      - $you_seem $intensifier{0,2} (such? (a | an) | one | the) ($any_modifier (, | and)?){0,2} $scorned_person
      - (your | ^ you) $intensifier? such? (a | an) $name_modifiers ($insult_noun | $figure_of_scorn)
      - $you_seem $intensifier{0,2} such? (a | an) $intensifier? ($insult_adjective | lying | shitty | shit | walking |
          terrible | horrible | lousy) $any_modifier
      - (what | how much of | how big of?) (a | an) $name_modifiers ($insult_noun | $insult_figure) you $intensifier?
          (are | must be)
      - (makes | making | make) you (a | an) $name_modifiers ($insult_noun | $figure_of_scorn)
      - (make | making | made) (a | an)? _? (fool | fools | ass | idiot) out? of (yourself | yourselves)
    match:
      - "[You're a complete buffoon]."
      - "[You are a dull, bitter man]."
      - "[Your a fraud]."
      - "[You are a spineless turnip]."
      - "[What a weasel you are]."
      - That [makes you a coward].
      - You just [made an ass of yourself].
    no_match: [You're not an idiot., She thinks you are a coward., You are a nurse., "If you're a jerk, people leave."]

  - id: formulae.insult.and_a
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.86
    measured_on: 7
    description: Ends a list of what the addressee is with an insulting name.
    phrase: you $intensifier? are $staying_with_you{1,6} ,? (and | or) $intensifier? (a | an) $any_modifier{0,2}
      ($insult_noun | $figure_of_scorn)
    when: you $intensifier? (are | were) ~{1,12} (and | or) _{0,3} ($insult_noun | $insult_figure)
    tree:
      be: (are | were)
      be > who: you:nsubj
      be > first: _:attr|acomp
      first > name: $insult_noun:conj|appos
    match: [You are a bore and frankly a bully., "[You are a poor friend to all of us and a coward]."]
    no_match: [You are a good friend and he is a coward.]

  - id: formulae.insult.you_are
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.85
    measured_on: 166
    description: Gives the addressee an insulting quality.
    phrase:
      - $you_seem $intensifier{0,3} (as | that | this)? (!$negator $any_modifier (, | ,? (and | or) | <slash>)
          $intensifier?){0,3} ($insult_adjective | $insult_quality) !$contribution -(are crazy)
      - (your | ^ you) $intensifier{0,3} ($insult_adjective | full of shit) (<end> | as | if | than | lol)
      - how $intensifier{0,2} ($insult_adjective | $insult_quality) (and _)? you $intensifier? (are | sound | look |
          seem | must be)
      - ($you_seem $intensifier? not | you do not (seem | sound)) (being | exactly)? (very | that | too | so | terribly
          | particularly | all that | the | (nearly | half | really)? as)? (smart | bright | clever | intelligent |
          sharp | brightest | sharpest | smartest | rational | funny | special)
      - (you (could not | can not) | (no one | nobody) can) $intensifier? possibly? be any? (more | that | this | so)
          ($insult_adjective | $insult_quality)
      - you $any_modifier{1,2} are $intensifier{0,2} ($insult_adjective | $insult_quality | $insult_nouns)
    match:
      - "[You're being deliberately obtuse]."
      - "[ur so dumb]"
      - Look [how pompous you sound].
      - "[You're not very bright], are you?"
      - "[You can't really be this gullible]."
      - "[You cyclists are all pathetic]."
    no_match:
      - You aren’t dumb at all.
      - I never said you were stupid.
      - Your lazy loading works.
      - You're being condescending.

  - id: formulae.insult.stop_being
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.84
    measured_on: 45
    description: Takes it as given that the addressee is a fool or worse.
    phrase:
      - ((stop | quit) (being | acting (like | as)? | playing) | ^ $order_filler{0,2} do not (be | act like? | play) |
          (no need | no reason | you do not have | you have | you choose) to be) $intensifier{0,2} ($named_as |
          $insult_adjective | dense | ridiculous | naive | silly)
      - you are $intensifier? (too | that | this) ($dim_adjective | dense | thick | lazy)
    ignore: [addressee, hypothetical]
    match: ["[Quit acting like a jerk].", "Ask someone if [you're too dense] to see it."]
    no_match: [I should stop being an idiot., Don't be late.]

  - id: formulae.insult.about_you
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.90
    measured_on: 220
    description: Puts an insulting word to the addressee in a looser frame than "you are".
    phrase:
      - you $intensifier? (are | were | sound | seem | look | have been | being | act | come) $words_between{1,5}
          ($insult_adjective !($contribution | $any_modifier) | $insult_noun)
      - $aimed_at_you $name_modifiers ($insult_noun | $plain_scorn !$any_modifier)
      - (^ | by | of | without | than | for | and) [(being | acting like) such? (a | an) $any_modifier? $scornful
          $name_modifiers ($insult_noun | $figure_of_scorn)]
      - ($insult_adjective | naive) of you
    match:
      - "[You seem proud of being ignorant]."
      - "[You always drive like a halfwit]."
      - "[Being a smug weasel] will win no votes."
      - That was [cowardly of you].
    no_match: [You are right that he is ignorant., You are talking to an idiot.]

  - id: formulae.insult.disgust
    label: INSULT
    subtype: assertion
    certainty: possible
    precision: 0.68
    measured_on: 34
    description: Says that the addressee is hateful or shameful.
    phrase:
      - you (people | guys | all)? $intensifier? ((disgust | sicken | repulse) me | make me (sick | want to (puke |
          vomit)))
      - -(if | when | do | does | did) you (people | guys | all)? $intensifier? (suck | stink) &(<end> | at | so | and |
          with | like)
      - (you $any_modifier{0,2} (should | ought to) be ashamed | shame on you)
      - (i | we) $intensifier? (hate | despise | loathe | detest) you !(to | for _ me)
      - (you are | your) $intensifier? (embarrassing | humiliating | deluding) (yourself | yourselves)
      - (nobody | no one) (likes | loves | respects) you <end>
    match:
      - Frankly [you make me sick].
      - "[You suck] at this."
      - "[Shame on you]."
      - "[I despise you]."
      - "[You're embarrassing yourself]."
      - "[Nobody likes you]."
    no_match: [Eggs make me sick., Then you suck the air out.]
