version: 1
rules:
  - id: formulae.insult.you_are_a
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.92
    measured_on: 223
    description: Says that the addressee is something contemptible.
    phrase:
      - $you_seem $intensifier{0,2} $named_as
      - $you_seem $intensifier{0,2} (such? (a | an) | one (of (those | the))? | the ((kind | type | sort) of)?)
          ($any_modifier (, | and)?){0,2} $scorned_person
      - (your | ^ you) $intensifier? such? (a | an) $name_modifiers ($insult_noun | $figure_of_scorn)
      - $you_seem $intensifier{0,2} such? (a | an) $intensifier? ($insult_adjective | lying | shitty | shit | walking |
          terrible | horrible | lousy) $any_modifier
      - (what | how much of | how big of?) (a | an) $name_modifiers ($insult_noun | $insult_figure) you $intensifier?
          (are | must be)
      - (-(does not | do not) (makes | making | make) | i (consider | deem | find)) you (to be)? (a | an)
          $name_modifiers ($insult_noun | $figure_of_scorn)
      - (make | making | made | makes) (a | an)? _? (fool | fools | ass | idiot) out? of (yourself | yourselves)
      - you $intensifier? are $intensifier{0,2} ((a | an) $any_modifier? ((criminal | terrorist | rapist | bot | sock |
          child | nothing | problem) !$any_modifier | danger to | (bad | mean | weird | strange) (little? man | person))
          | just another $any_modifier | the $any_modifier? (rudest | ugliest | most ($insult_adjective | ridiculous |
          annoying)))
    match:
      - "[You're a complete buffoon]."
      - "[You are a dull, bitter man]."
      - "[Your a fraud]."
      - "[You are a spineless turnip]."
      - "[What a weasel you are]."
      - That [makes you a coward].
      - You just [made an ass of yourself].
      - Frankly [you are a danger to] the club.
    no_match: [You're not an idiot., She thinks you are a coward., You are a nurse., "If you're a jerk, people leave."]

  - id: formulae.insult.and_a
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.87
    measured_on: 17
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

  - id: formulae.insult.you_are.stated
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.84
    measured_on: 194
    description: Gives the addressee an insulting quality.
    phrase:
      - $you_seem (the one (who is)? being)? $intensifier{0,3} (as | that | this)? (!$negator $any_modifier (, | ,? (and
          | or) | <slash> | as well as) $intensifier?){0,3} ($insult_adjective | $insult_quality) !$contribution -(are
          crazy)
      - (your | ^ you) $intensifier{0,3} ($insult_adjective | full of shit | crazy | insane | useless | ridiculous |
          racist | ugly | nuts) (<end> | as | if | than | lol | to)
      - how $intensifier{0,2} ($insult_adjective | $insult_quality) (and _)? you $intensifier? (are | sound | look |
          seem | must be)
      - ($you_seem $intensifier? not | you do not (seem | sound)) (being | exactly)? (very | that | too | so | terribly
          | particularly | all that | the | (nearly | half | really)? as)? (smart | bright | clever | intelligent |
          sharp | brightest | sharpest | smartest | rational | funny | special)
      - (you (could not | can not) | (no one | nobody) can) $intensifier? possibly? be any? (more | that | this | so)
          ($insult_adjective | $insult_quality)
      - you (and your)? $any_modifier{1,3} are $intensifier{0,2} ($insult_adjective | $insult_quality | $insult_nouns |
          $insult_figures)
      - you $intensifier? are $intensifier{0,2} (crazy | lying | trolling | cancer | drunk) (<end> | &(and | or | lol))
    match:
      - "[You're being deliberately obtuse]."
      - "[ur so dumb]"
      - Look [how pompous you sound].
      - "[You're not very bright], are you?"
      - "[You can't really be this gullible]."
      - "[You cyclists are all pathetic]."
      - Admit it, [you are just trolling].
    no_match:
      - You aren’t dumb at all.
      - I never said you were stupid.
      - Your lazy loading works.
      - You're being condescending.
      - You are lying on my coat.

  - id: formulae.insult.you_are.asked
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.91
    measured_on: 40
    description: Puts an insult to the addressee in the form of a question.
    phrase:
      - (are | were) you (people | guys)? (being | $intensifier | that | this){0,4} ($insult_adjective | dense | dim |
          thick | (a | an) $any_modifier{0,2} $insult_noun)
      - how $intensifier? $insult_adjective (are you | can you)
    match: ["[Are you this obtuse] at work?", "[How smug can you] get?"]
    no_match: ["Are you new here?"]

  - id: formulae.insult.stop_being
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.83
    measured_on: 66
    description: Takes it as given that the addressee is a fool or worse.
    phrase:
      - ((stop | quit) (being | (acting | behaving) (like | as)? | playing) | ^ $order_filler{0,2} do not (be | act
          like? | play) | (no need | no reason | you do not have | you have | you choose | way | try not | you (want |
          are going)) to be | (thanks | downvoted) for being | if you were not) $intensifier{0,2} ($named_as |
          $insult_adjective | dense | ridiculous | naive | silly | lazy | racist | useless)
      - you are $intensifier? (too | that | this | so | $expletive) ($dim_adjective | dense | thick | lazy)
      - ^ $order_filler{0,2} [(stop | quit) being such (a | an) $any_modifier]
    ignore: [addressee, hypothetical]
    match:
      - "[Quit acting like a jerk]."
      - Ask someone if [you're too dense] to see it.
      - "[Stop being such a doorstop]."
    no_match: [I should stop being an idiot., Don't be late.]

  - id: formulae.insult.about_you.predicate
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.91
    measured_on: 234
    description: Puts an insulting word to the addressee in a looser frame than "you are".
    phrase:
      - you $intensifier? (are | were | sound | seem | look | have been | being | act | come) $words_between{1,5}
          ($insult_adjective !($contribution | $any_modifier) | $insult_noun)
      - $aimed_at_you $name_modifiers (!motherfucker $insult_noun | troll)
      - -(is | was | are | were | am | he | him | her | them | me | 's) [(being | (act | acting | coming across | coming
          off) (like | as) | (need | have | want | reason) to be) such? (a | an) $any_modifier? $scornful ,?
          $name_modifiers ($insult_noun | $figure_of_scorn)]
      - (($insult_adjective | naive | racist | selfish | shortsighted) of you | (($personal_failing | lack of
          $any_modifier? ($wits | $virtue | $knowledge)) (and _)? (of you | on your part | you (show | display | have
          shown))))
    match:
      - "[You seem proud of being ignorant]."
      - "[You always drive like a halfwit]."
      - "[Being a smug weasel] will win no votes."
      - How [naive of you].
    no_match: [You are right that he is ignorant., You are talking to an idiot.]

  - id: formulae.insult.about_you.nearby
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.82
    measured_on: 477
    description: Puts an insulting word near "you", with no one else between them.
    phrase:
      - -(call | calls | calling | called | not make) (you | your | yourself) $staying_with_you{0,3} ,?
          $staying_with_you{0,3} -(the | that | this | these | those | some | any | every) !$loose_name ($insult_noun |
          troll) !($thing_noun | 's)
      - (you | yourself) (!($taking_an_object | $thinking_verb | find | how | would | something) $staying_with_you){0,5}
          $insult_adjective !$any_modifier
      - ^ [$scornful{0,2} !$loose_name $insult_noun] ,? (you | your)
      - (you | your | yourself) (!($thinking_verb | $thing_noun | something | which) $staying_with_you){0,4} (stupid |
          dumb | retarded | hypocritical | disingenuous) !($thing_noun | $contribution)
    match:
      - "[You only post as a shill]."
      - "[You come here and stay ignorant]."
      - "[Nitwit], you left it open."
      - "[You picked a dumb] fight."
    no_match: [You met the halfwit who runs it., You think he is stupid.]

  - id: formulae.insult.about_you.same_sentence
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.82
    measured_on: 444
    description: Uses a plainly insulting word in a sentence about the addressee.
    phrase:
      - (you | your | yourself) ~{0,14} ($plain_insult | $plain_name | ignorance | reading comprehension)
      - ($plain_insult | $plain_name | ignorance | reading comprehension) ~{0,10} (you | your | yourself)
      - $insult_adjective (of | for | that | how) (you | yourself)
      - (you | yourself) $staying_with_you{0,10} !($loose_name | $descriptive_name) ($rude_name | $human_failing <end>)
    unless: (he | she | they | him | her | them | his | their | people | who | $distancing) ~{0,8} ($plain_insult |
      $plain_name | ignorance | reading comprehension)
    match:
      - "[Your second map is a monument to stupidity]."
      - Such [ignorance does you] no credit.
      - It is [shameless how you] duck it.
      - "[You turn every thread into a playground for dimwits]."
    no_match: [You saw that he was ignorant of the rule., "Forgive my ignorance, can you explain?"]

  - id: formulae.insult.about_you.scorn
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.91
    measured_on: 92
    description: Calls the addressee by a scornful adjective and any noun.
    phrase:
      - (^ | off | up | all) [(you | ya) $any_modifier? !($intensifier | little | sorry | lying | sick | crying |
          whining) $scornful $any_modifier{1,3}] -$praise (<end> | &$function_word)
      - $you_seem $intensifier{0,2} such? (a | an | one) $any_modifier? !($expletive | little) $scornful ,?
          $any_modifier -$praise
      - you are $intensifier? nothing but (a | an)? $any_modifier -$praise
    match: ["Sit down, [you bloated teapot].", "[You are a petty bureaucrat].", "[You are nothing but a salesman]."]
    no_match: [You fucking hero., You are a little late.]

  - id: formulae.insult.disgust
    label: INSULT
    subtype: assertion
    certainty: possible
    precision: 0.73
    measured_on: 42
    description: Says that the addressee is hateful or shameful.
    phrase:
      - you (people | guys | all)? $intensifier? ((disgust | sicken | repulse) me | make me (sick | want to (puke |
          vomit)))
      - -(if | when | do | does | did) you (people | guys | all)? $intensifier? ((suck | sucks | stink) !($determiner |
          it | up | in | on | out | my | your | them | air) | smell (really? bad | of))
      - (you $any_modifier{0,2} (should | ought to) all? be ashamed | shame on you)
      - (i | we) $intensifier? (hate | despise | loathe | detest) you (<end> | guys | people | all | and | so)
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
