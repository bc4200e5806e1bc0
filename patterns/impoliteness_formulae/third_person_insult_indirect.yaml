version: 1
rules:
  - id: formulae.third_person_insult.run_of_scorn
    label: THIRD_PERSON_INSULT
    subtype: reference
    certainty: possible
    description: Heaps scornful words on someone else.
    phrase:
      - (he | she | they | -(you | your) $any_modifier) $is_or_seems $intensifier{0,2} (a | an)? $scornful
          (,? and? $any_modifier){1,6} $figure_of_scorn
      - "!(little | fat | dirty | sick | sad) $scornful (,? and? ($scornful | $any_modifier)){0,3} $plain_scorn <end>"
      - $scornful (,? and? $scornful){1,3} $any_modifier? $person_noun !($thing_noun | $contribution)
      - $insult_adjective (,? $any_modifier){0,2} (excuse | excuses) (for | of) (a | an)? $any_modifier? $person_noun
      - $vile_adjective (,? and? ($insult_adjective | $insult_quality)){2,4}
    unless: [$aimed_at_you, "(you | your | i am | i was) ~{0,8} $scornful"]
    match: ["[He's a lying, bitter, power-mad tyrant].", "We elected a [greedy, sleazy pig]."]
    no_match: [She is a quiet and kind person., They bought a fat pig., "I am a sad, lazy person."]

  - id: formulae.third_person_insult.bare_scorn
    label: THIRD_PERSON_INSULT
    subtype: assertion
    certainty: possible
    description: Brands a named person or a group as stupid or contemptible.
    phrase:
      - ^ $order_filler{0,2} [!($contribution | $thing_noun) $any_modifier{1,2} 's $intensifier{0,2}
          $insult_adjective] <end>
      - ($person_noun | $any_modifier) (who | that) (is | are) $intensifier{0,2} $dim_adjective <end>
      - (is | are) (he | she | they | (these | those) $any_modifier? ($person_noun | $any_modifier)) (_{1,3} or)?
          $intensifier{0,3} $dim_adjective (<end> | or)
      - how $dim_adjective (is | are) $any_modifier? $person_noun
      - how $dim_adjective (this | that | these | those | his | her | their | our) _{0,3} $person_noun (is | are)
      - (someone | somebody | anyone | anybody | $person_noun) (this | so) $dim_adjective
      - (of | by | for) [the $intensifier? $dim_adjective (and $any_modifier)?] (<stop> | who)
      - (dumbest | stupidest) of the (dumb | stupid)
      - (he | she | they | $person_noun) (is | are | 's) $intensifier? (getting | growing | becoming) (dumber |
          stupider)
      - (shown | showed | proved | proven | revealed) (himself | herself | themselves) to be $intensifier{0,2}
          ($insult_adjective | $named_as)
      - (he | she | they | $person_noun | $any_modifier) (is | are) $intensifier{0,2} (such)? (illiterates | slime |
          suckers | pond life | on crack | (a | an) $utter? (incompetent | pussy | slacker | sadist))
      - (he | she | they | $person_noun) (is | are | 's) $intensifier{0,2} full of (shit | crap | it <end> | bs | bullshit)
      - ^ $order_filler{0,2} [!($thing_noun | $contribution) $any_modifier is $intensifier{0,2} (nuts | insane | trash |
          garbage | a joke)] <end> !<?>
      - (his | her | their) (own | big)? $dim_adjective (mouth | mouths | face | faces | head | heads | mind | minds |
          brain | brains | ass | asses)
      - (his | her | their) (brain | brains) (is | are) $intensifier? (damaged | dead | fried | mush | rotten)
      - ^ $order_filler{0,2} [what $intensifier? ($insult_adjective | useless | horrible | nasty) $any_modifier?
          $person_noun] <end>
      - $expletive (,? $scornful)? (pansy | scrub | weakling | neanderthal | troll | trolls | thug | thugs | nerd |
          nerds | racist | racists | nazi | nazis | traitor | traitors | fascist | fascists)
      - (fat | dumb | sick | stupid | lazy | old) (fuck | fucks) !(up | you | off)
      - (the | those | these) (lying | phony | crazy | stupid | dumb | evil){1,2} (bitch | bitches | whore | whores)
    unless: [$aimed_at_you, "(you | your) _{0,5} $dim_adjective", "(i | we) (am | are | was | were) _{0,3} $dim_adjective"]
    match: ["[Sam's clueless].", "[Is he ill or just stupid]?"]
    no_match: [Sam's phone is here., Is he ill or just tired?]
