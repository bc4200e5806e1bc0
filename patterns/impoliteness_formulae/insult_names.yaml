version: 1
rules:
  - id: formulae.insult.vocative
    label: INSULT
    subtype: vocative
    certainty: likely
    precision: 0.94
    measured_on: 182
    description: Addresses the other person as "you" and an insulting name.
    phrase:
      - -(are | were) (you | ya) (!$taking_an_object $any_modifier (, | and)?){0,4} $insult_noun !(me | us | him | her |
          them | yourself | about | off | around | up | out | on | at | no one | nobody | anyone | people | the | a |
          my)
      - -(are | were) (you | ya) (($scornful | $utter | $group_noun) ,? $name_modifiers | !$taking_an_object
          $any_modifier)? $insult_nouns -(you bitches)
      - -(are | were) (you | ya) (poor ,?)? $any_modifier? $scornful ,? $name_modifiers ($insult_figures |
          ($insult_figure | $person_noun) (<end> | &($function_word | $intensifier)))
      - (^ | off | up | away | all | how | why do) [you $any_modifier{0,2} ($plain_scorn | $insult_figures)]
          !$any_modifier
      - -(thank | thanks | are | were) you $plain_scorn <stop>
      - (^ | off | up | you) [you ($insult_adjective | little !(one | guy | girl | boy | $pet_name) | (complete | total
          | utter | absolute) !$praise) $any_modifier{1,3} -$praise] <end>
    match:
      - Check the date, [you muppet].
      - Keep it down, [you clowns].
      - "[You nasty little worm]!"
      - Why do [you parasites] do it?
      - There are three ports [you noob]!
      - "[You gormless turnip]."
    no_match: [You fool nobody., "Thank you, Dick.", I'll send you a tool., "What a run, you absolute machine."]

  - id: formulae.insult.bare_name
    label: INSULT
    subtype: vocative
    certainty: likely
    precision: 0.88
    measured_on: 102
    description: Throws an insulting name on its own, or after a greeting or a comma.
    phrase:
      - ^^ ($interjection ,?){0,2} [(such (a | an))? (!($taking_an_object | $fond_word) $any_modifier ,?){0,3}
          (!$loose_name $insult_noun | troll | noob | snowflake | sucker)] <stop> !<?>
      - ^^ ($interjection ,?){0,2} [$scornful{0,2} !$loose_name $rude_name] <end>
      - (, | <...> | <dash>) [($scornful $any_modifier{0,2})? (!$loose_name $rude_name | troll | snowflake | punk |
          sucker | stupid | dummy | bitch)] <stop>
      - (you | your) _{0,10} , [$favourite_name] ,
      - (hey | hi | hello | oi | okay | listen | thanks | bye | sorry | nice try | shut up | fuck off) ,?
          [$scornful{0,2} !$loose_name ($rude_name | troll | snowflake)]
    unless: (a | an | is | was | am | are) _{0,2} ($rude_name | $insult_adjective | $insult_quality) , | $insult_nouns ,
      $insult_nouns
    match:
      - Page two. [Tin-eared cretin].
      - "[Cowards], the lot."
      - Wrong file, [dimwit].
      - Your turn was Monday, [moron], and it passed.
      - Hello [buffoon] have a look at this.
    no_match: ["He is a crook, liar, coward.", The idiot light came on.]

  - id: formulae.insult.name_after_you
    label: INSULT
    subtype: vocative
    certainty: likely
    precision: 0.93
    measured_on: 57
    description: Ends a remark with an insulting name and no comma.
    phrase:
      - $bare_lead_in [$scornful{0,2} ($favourite_name | troll)] <end>
      - $any_modifier{2} -($scornful | $utter) $any_modifier [$favourite_name] <stop>
      - (you | your | yourself) (!$negator _){0,6} -($determiner | $scornful | $utter | is | are | was | 's | and | or |
          my | little) [$favourite_name] <stop>
    match: ["It is on there [dumbass]", "The bus leaves every single morning [dumbass]", "Check your sums [nitwit]."]
    no_match: [He acts like an utter idiot.]

  - id: formulae.insult.troll
    label: INSULT
    subtype: reference
    certainty: possible
    precision: 0.50
    measured_on: 15
    description: Brands the addressee a troll or worse, as if to onlookers.
    phrase: (obvious troll | found the (troll | $plain_name | shill | racist | neckbeard) | (not | stop) (feed |
      feeding) the (troll | trolls) | (^ | you are) just (a | another) $any_modifier? troll)
    match: ["Look, I [found the troll]."]
    no_match: [The goats met the troll.]

  - id: formulae.insult.like_you
    label: INSULT
    subtype: reference
    certainty: likely
    precision: 0.94
    measured_on: 46
    description: Counts the addressee among contemptible people.
    phrase:
      - ($rude_name | $insult_figure | $insult_figures | $insult_adjective $any_modifier{1,2} | $insult_quality
          $person_noun) <bracket>? (like | such as) (you | yourself | yourselves) !(said | do | did | would | can |
          have)
      - as ($insult_adjective | $insult_quality | (big | much of) (a | an) $insult_noun) as (you | yourself) !(think |
          say | claim | can | want | would)
      - ($any_modifier like you | your (kind | ilk)) ((are | is) $intensifier{0,2} ($to_blame | the problem | what is
          wrong | $insult_adjective | $insult_quality) | (make | makes) me _{0,2} sick | disgust me)
      - ((problem with | hate | sick of | tired of) people like you | people like you are !(_{0,3} ($praise | smile |
          love | rare | needed | welcome | reason)) | $any_modifier like you (who | that) (ruin | spread | give | make |
          keep | fuck))
      - ((you | yourself) and (your | the other | the rest of the | all the) | your fellow) $any_modifier{0,2}
          ($insult_nouns | $insult_figures | $insult_adjective _ | ilk)
    match:
      - I'm tired of [clowns like you].
      - Nobody is [as gullible as you].
      - "[Voters like you are the problem]."
      - I am [sick of people like you].
      - "[You and your fellow cretins] lost."
    no_match: [We need people like you., It is not as stupid as you think.]

  - id: formulae.insult.reference.body
    label: INSULT
    subtype: reference
    certainty: likely
    precision: 0.82
    measured_on: 34
    description: Refers to a part of the addressee, or to their life, with a belittling word.
    phrase:
      - your ($any_modifier and?)? ($scornful | tiny | puny | feeble | thick | pea | small | simple | fragile | narrow |
          closed | weak | minuscule | foul | whore | pussy | inflated | bitch) $any_modifier? (brain | brains | mind |
          minds | skull | ass | asses | mouth | face | ego | life | lives | existence | self | intellect | intelligence
          | head | butt) !$any_modifier
      - -bet your !(own | sweet) $any_modifier{1,2} (ass | asses) !$any_modifier
    match: ["Get it into [your thick skull].", "Move [your tweedy ass]."]
    no_match: [Give my love to your little sister.]

  - id: formulae.insult.reference.belongings
    label: INSULT
    subtype: reference
    certainty: possible
    precision: 0.52
    measured_on: 23
    description: Refers to something of the addressee's with a belittling word.
    phrase: your (useless | crazy | insane | nasty | ugly | evil | racist | sexist | hateful | twisted | lame | petty |
      selfish | greedy | filthy | miserable | paranoid | corrupt | $vile_adjective) !$contribution $any_modifier
    match: ["Take [your miserable club] with you."]
    no_match: [Your lazy loading works.]

  - id: formulae.insult.reference.failing
    label: INSULT
    subtype: reference
    certainty: likely
    precision: 0.89
    measured_on: 74
    description: Refers to the addressee's stupidity, or to another failing of theirs.
    phrase:
      - your $any_modifier{0,2} $personal_failing
      - your $any_modifier? (lack of $any_modifier? ($wits | $virtue | $knowledge) | inability to $any_modifier | $scant
          ($wits | $knowledge | reading) | (reading comprehension | iq) | $mental_trouble)
      - (mommy | mom | mother | mum | parents | moms | mothers) 's? basement
    match: ["[Your ignorance] is showing.", "I blame [your lack of common sense].", "Is it cold in [mum's basement]?"]
    no_match: [Forgive my ignorance., Your lack of sleep is a worry.]
