version: 1
rules:
  - id: formulae.third_person_insult.is_a
    label: THIRD_PERSON_INSULT
    subtype: assertion
    certainty: possible
    precision: 0.66
    measured_on: 119
    description: Says that someone else is something contemptible.
    phrase:
      - (he | she) ($intensifier? $is_or_seems $intensifier{0,2} | &((a | an) $insult_noun)) ($named_as | such? (a | an)
          $any_modifier? $scorned_person)
      - -(you | your | no) (they | people | them | who | $someone_named) $intensifier? !('s !(a | an | such))
          $is_or_seems $intensifier{0,2} ((such | like)? (a | an) (bunch of | bit of (a | an))? $name_modifiers |
          (!$taking_an_object $any_modifier){0,2}) !(bitch | bastard) $rude_name !(proof | son | $thing_noun)
      - -(you | your | no) $someone_named (is | 's) $intensifier{0,2} such? (a | an) $name_modifiers ($plain_scorn |
          disgrace | embarrassment | sham | phony | bully | maniac | misogynist | lapdog | nut | mouthpiece)
          !$any_modifier
      - (they | $person_noun) $intensifier? are $intensifier{0,2} ((a bunch of | the)? $any_modifier{0,2}
          $insult_figures | a (joke | disgrace)) !$any_modifier
      - $someone_named is $intensifier{0,2} such? (a | an) $name_modifiers ($human_failing | $vile_adjective | lying |
          crooked) ,? $any_modifier? $person_noun
    formerly: [formulae.third_person_insult.folly]
    match:
      - "[He's a total fraud]."
      - "[He a clown] for that."
      - The [landlord is a crook].
      - The new [sheriff is a two-bit tyrant].
      - "[They are parasites]."
      - "[Pat is a lying politician]."
    no_match: [He is no fool., I was an idiot., It is a tool., My printer is a bastard.]

  - id: formulae.third_person_insult.is
    label: THIRD_PERSON_INSULT
    subtype: assertion
    certainty: possible
    precision: 0.54
    measured_on: 36
    description: Gives someone else an insulting quality.
    phrase:
      - (he | she) $intensifier? $is_or_seems $intensifier{0,3} (as | that)? (!$negator $any_modifier (, | ,? and)
          $intensifier?){0,2} ($insult_adjective | insane | nuts | evil | corrupt | psychotic | trash | garbage | full
          of (shit | crap | it)) !($contribution | of | about)
      - $clause_subject (all | most | some)? (the | these | those)? [(they | $any_modifier{0,2} (people |
          $someone_named)) $intensifier? are $intensifier{0,3} that? (_ and)? ($insult_adjective | full of (shit |
          crap))] !(of | about | $any_modifier)
      - $clause_subject [(this | that | the | our | my | your) $any_modifier{0,2} $person_noun !are $is_or_seems
          $intensifier{0,3} ($insult_adjective | insane | full of (shit | crap))]
      - $clause_subject [$someone_named{1,2} (is | 's) $intensifier{0,3} (_ and)? ($human_failing | full of (shit |
          crap))] !$any_modifier
      - how $expletive? (_ and)? $insult_adjective ((is | are | can) (he | she | they | (these | those | some)?
          $person_noun) | (he | she | they | (these | those | his | their | some | most)? $any_modifier? ($person_noun |
          $someone_named)) $intensifier? (is | are | sound | sounds | look | looks))
      - (is | are) (he | she | they | (these | those)? $person_noun | everyone | anyone) $intensifier{0,2} (that |
          this)? $dim_adjective
      - -(you are | are you | i am | i was | are just) (too $dim_adjective to | (dumb | stupid | thick) as (a | rocks |
          dirt) | $dim_adjective enough to)
    formerly: [formulae.third_person_insult.bare_scorn]
    match:
      - "[She is utterly clueless]."
      - All the [ushers are pathetic].
      - "[The mayor is so stupid]."
      - "[Sam's clueless]."
      - Look [how gullible they are].
      - "[Are they really that stupid]?"
      - Half the council is [too dumb to] count.
    no_match: [They are not stupid., He is tall., The new form is stupid., Taxing the pay of nurses is stupid.]

  - id: formulae.third_person_insult.is_described
    label: THIRD_PERSON_INSULT
    subtype: assertion
    certainty: likely
    precision: 0.80
    measured_on: 10
    description: Describes someone else at length, then calls them stupid or contemptible.
    when: (anyone | anybody | everyone | those | $person_noun) (who | that) _{2,14} (is | are) $intensifier{0,2}
      $insult_adjective
    tree:
      be: (is | are)
      be > who: (anyone | anybody | everyone | whoever | those | $person_noun):nsubj
      who > description: _:relcl
      be > verdict: ($insult_adjective | $rude_name):acomp|attr
    match: ["[People who park across two bays are pathetic]."]
    no_match: [People who say that the plan is stupid have a point.]

  - id: formulae.third_person_insult.pointing.name
    label: THIRD_PERSON_INSULT
    subtype: reference
    certainty: possible
    precision: 0.68
    measured_on: 83
    description: Points at someone else with an insulting name.
    phrase:
      - (this | that | these | those | bunch of | pack of | full of | lot of) (!$intensifier $any_modifier ,?){0,3}
          !$loose_name $rude_name -(knee jerk | circle jerk)
      - (this | that | these | those | bunch of | pack of | $expletive) $scornful{0,2} (troll | punks | bums | pigs |
          trolls | leeches | maniacs | crazies | thug | thugs | traitor | traitors | turd | turds | goons | freaks |
          snowflakes | stooges | savages | barbarians | parasites | racists | fascists | nazis) !$any_modifier
      - ^ $order_filler{0,2} [what (a | an | (kind | sort) of (a | an)?) $name_modifiers ($insult_noun | $plain_scorn |
          ass | tool | pos | ($scornful | $insult_quality) (,? $any_modifier)? $person_noun)] !(you | are you |
          $thing_noun)
    match: ["Who hired [these buffoons]?", "Somebody stop [those goons].", "[What a jerk]."]
    no_match: [Those tools are sharp., That knee-jerk vote was close.]

  - id: formulae.third_person_insult.pointing.quality
    label: THIRD_PERSON_INSULT
    subtype: reference
    certainty: possible
    precision: 0.49
    measured_on: 54
    description: Refers to someone else with an insulting adjective.
    phrase:
      - -(mentally | be | being | so | too | as | how | a | an) ($insult_adjective | lying | crooked | whiny | loony |
          greedy | entitled | $scornful , !($expletive | little) $scornful) (,? and? $scornful){0,2} $any_modifier?
          $person_noun -(kids | children | teenagers | parents) !($thing_noun | $contribution)
      - (of | by | with | these | those) [$human_failing $someone_named{1,2}] <end>
      - (his | her | their) $any_modifier? (stupidity | idiocy | cowardice | ($dim_adjective | tiny | pea)
          $any_modifier? (ass | face | mouth | brain | brains | mind | minds))
      - (can not (fix | cure | reason with) stupid | the (stupidity | idiocy) of (the | these | those | this | some |
          people))
    match:
      - "[Stupid voters] did this."
      - We are led by [gutless Ruritanians].
      - I saw [his stupid face] again.
      - You [can't fix stupid].
    no_match: [I was a foolish child., It was a stupid parking ticket.]

  - id: formulae.third_person_insult.run_of_scorn
    label: THIRD_PERSON_INSULT
    subtype: reference
    certainty: possible
    precision: 0.50
    measured_on: 99
    description: Puts a scornful word before a name for someone else.
    phrase:
      - ($scornful | $utter) (,? $any_modifier){0,2} !$loose_name $rude_name -(circle jerk | circle jerks | knee jerk |
          little bastard) !$thing_noun
      - "!(little | fat | dirty | sick | sad | $expletive) $scornful (,? and? $any_modifier){0,2} ($plain_scorn |
          $insult_figures) !$any_modifier"
      - (fat | dumb | sick | stupid | lazy | lying | crazy | evil | ugly) (fuck | fucks | bitch | bitches | whore |
          whores) !(up | you | off)
    match: ["We elected a [bitter old crook].", "We elected a [greedy, sleazy pig].", "Tell the [lazy fucks] upstairs."]
    no_match: [She is a quiet and kind person., They bought a fat pig., "I am a sad, lazy slob."]

  - id: formulae.third_person_insult.name_calling.framed
    label: THIRD_PERSON_INSULT
    subtype: reference
    certainty: possible
    precision: 0.56
    measured_on: 177
    description: Uses an insulting name for someone who is not the addressee.
    phrase:
      - "!($loose_name | $descriptive_name) $insult_nouns"
      - (the | every | our) $any_modifier{0,2} [!($loose_name | $descriptive_name) $insult_noun] !($any_modifier | 's)
      - only (a | an) $any_modifier? [$insult_noun]
      - (^^ | by | from | with | got | have | elected | takes) [(a | an) $utter? $any_modifier? !($loose_name |
          $descriptive_name) $insult_noun] !$any_modifier
      - (some | another) $any_modifier{0,2} [!$loose_name $insult_noun] !($thing_noun | 's) -(circle jerk | knee jerk)
    match:
      - The council is run by [morons].
      - Ask the [halfwit] at the gate.
      - Only a [fool] would sign it.
      - The bus was driven by [a total cretin].
      - Then some [weirdo] rang the bell.
    no_match: [I felt like a complete idiot., We are idiots., They aren't morons., He called them idiots.]

  - id: formulae.third_person_insult.name_calling.bare
    label: THIRD_PERSON_INSULT
    subtype: reference
    certainty: possible
    precision: 0.46
    measured_on: 142
    description: Uses a plainly insulting word with nothing to show whose it is.
    phrase:
      - -((be | being | like | as) (a | an) | (be | being | like | as) (a | an) _) $plain_name !($thing_noun |
          $contribution | proof | light | 's)
      - -(mentally | be | being | so | too | as | feel | is | are | was) $human_failing !($contribution | $thing_noun |
          $rubbish | $intensifier | enough | towards | tone | shit) $any_modifier
    unless: $distancing _{0,5} ($plain_name | $human_failing) | (you | your | yourself) ~{0,14} $plain_name | (his | her
      | their) _? asshole
    match: ["The seat went to one more [dumbass] from head office.", "It pleases the [ignorant suburbs]."]
    no_match: [I would be an idiot to sell.]
