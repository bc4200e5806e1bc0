version: 1
rules:
  - id: formulae.threat.declared
    label: THREAT
    subtype: declared
    certainty: likely
    description: Promises to harm the addressee.
    phrase:
      - $i_will $intensifier? (kill | murder | strangle | stab | choke | punch | slap | smack | hurt | destroy | rape |
          dox | doxx | gut | end | shoot | bury | ruin) you !(a | an | the | some | my | with kindness)
      - ($i_will | i would _?) $intensifier? ((beat | slap | kick | smack | knock) the (shit | crap | hell | fuck)
          out of you | (kick | beat | whoop) your _? (ass | butt | teeth | head) | (break | smash | bash | slit | cut)
          your $expletive? (face | legs | neck | teeth | skull | head | throat | jaw))
      - $i_will $intensifier? (fuck you up | beat you up | hunt you down | track you down | find you and |
          make you (pay | regret | suffer | sorry) | make your life (a living)? (hell | miserable) | ruin your life |
          come for you)
      - i know where you live
      - you (will | are going to) (regret (this | ever | crossing | messing) | pay for (this | that) <end> |
          be sorry <end> | get what is coming)
      - ^ $order_filler{0,2} [(watch your back | you are (a dead man | dead meat) | your days are numbered |
          sleep with one eye open)]
      - $i_will $intensifier? (kill | murder | hurt | rape | shoot) your (whole | entire)? (family | kids | children |
          wife | husband | mother | dog)
      - $i_will $intensifier? (burn your (house | home) | put a bullet in (you | your) | put you in (the | a | your)?
          (hospital | ground | grave | coma) | knock (you | your teeth) out | rip your _ (off | out) | (punch | smash)
          your _? face in)
      - ^ (this is | consider this) your (last | final | only) warning
      - ^ (say | do | try) (that | it) again and (see what happens | i will _ you)
      - (i am | we are) coming (for | after) you <end>
      - you (have been | are being) (reported | warned) <end>
    match: ["[I'm going to hunt you down].", "[You'll regret this]."]
    no_match: [I'll shoot you an email., I will never hurt you., That hill will kill you.]

  - id: formulae.threat.penalty
    label: THREAT
    subtype: conditional
    certainty: likely
    description: Promises a penalty unless the addressee gives way.
    phrase:
      - (or | or else | otherwise | again and | more time and | up and) ,? $i_will (have to)? $penalise
      - if you ~{1,12} [$i_will (have to)? $penalise]
      - ($i_will $penalise) (if | unless) you
      - (or | again and) you will (be | get) (banned | blocked | reported | sued | sorry | hurt)
      - (again | more time) and i am (reporting | blocking | banning) (you | your)
    ignore: [hypothetical, addressee]
    match: ["Take it down [or I'll report you].", "If you post that again, [I will ban you]."]
    no_match: [Ring me or I'll ring you., "If you like, I'll report back."]

  - id: formulae.threat.or_else
    label: THREAT
    subtype: or_else
    certainty: likely
    description: Backs a demand with "or else".
    phrase:
      - you (would | had)? (better | best) ~{1,12} (or else <end> | or $i_will | or you will (regret | be sorry) |
          if you know what is good for you)
      - ^^ !(i | we | he | she | they | it | the) _{1,8} ,? or else &(<.> | <!>)
      - you (would | had)? better watch (your (back | mouth | step) | yourself | it)
    match: ["[You had better pay up or else]."]
    no_match: [You'd better hurry or else the shop will close., You know it better or worse.]

  - id: formulae.threat.before_i
    label: THREAT
    subtype: before_i
    certainty: likely
    description: Gives an order with harm to follow.
    phrase: before i ($penalise | (hit | punch | slap | smack | hurt | kill | strangle | make) you <end> | (kick |
        beat) your ass | (break | smash) your (face | legs | neck) | lose my temper)
    match: ["Get out [before I smack you]."]
    no_match: [Read it before I send you the rest., Tell me before I make you dinner.]
