version: 1
rules:
  - id: formulae.threat.declared.harm
    label: THREAT
    subtype: declared
    certainty: likely
    precision: 0.90
    measured_on: 106
    description: Promises to harm the addressee.
    phrase:
      - ($i_will | i (would | want to)) $any_modifier? (_{1,5} and)? $expletive? $do_harm
      - (i know where you live | (i am | we are) coming (for | after) you <end>)
    match: ["[I'm going to hunt you] down.", "[I know where you live]."]
    no_match: [I'll shoot you an email., I will never hurt you., That hill will kill you.]

  - id: formulae.threat.declared.warning
    label: THREAT
    subtype: declared
    certainty: possible
    precision: 0.55
    measured_on: 39
    description: Warns the addressee of what is coming to them.
    phrase:
      - you (will | are going to) (regret (this | ever | crossing | messing) | pay for (this | that) | be sorry <end> |
          get what is coming)
      - (watch your back | you are (a dead man | dead meat | _{0,2} on _? thin ice) | your days are numbered | sleep
          with one eye open | say (that | it) to my face)
      - (this is | this will be | consider this) your (last | final | only) warning | ^^ you have been warned <stop>
    match: ["[You'll regret this].", "[Watch your back].", "[This is your final warning]."]
    no_match: [You will regret the fish.]

  - id: formulae.threat.penalty
    label: THREAT
    subtype: conditional
    certainty: likely
    precision: 0.85
    measured_on: 64
    description: Promises the addressee a penalty, such as a report or a ban.
    phrase:
      - ($i_will (have to | be | just | be forced to)? (_{1,4} and)? | i (can | could | intend to | have no choice but
          to) | (and | now) i am) $penalise
      - ((or else? | otherwise | again and | up and | next time) ,? you will (be | get) (banned | blocked | sued | sorry
          | hurt) | you will be reported)
    ignore: [hypothetical, addressee]
    match: ["Take it down or [I'll report you].", "Stop [or you will be banned]."]
    no_match: [Ring me or I'll ring you., "If you like, I'll report back."]

  - id: formulae.threat.or_else
    label: THREAT
    subtype: or_else
    certainty: possible
    precision: 0.67
    measured_on: 9
    description: Backs a demand with "or else".
    phrase:
      - you (would | had)? (better | best) (~{1,12} (or else <end> | or $i_will | or you will (regret | be sorry) | if
          you know what is good for you) | watch (your (back | mouth | step) | yourself | it))
      - ^^ !(i | we | he | she | they | it | the) _{1,8} ,? or else &(<.> | <!>)
    match: ["[You had better stop if you know what's good for you].", "[Give it back or else]."]
    no_match: [You'd better hurry or else the shop will close., You know it better or worse.]

  - id: formulae.threat.before_i
    label: THREAT
    subtype: before_i
    certainty: possible
    description: Gives an order with harm to follow.
    phrase: before i ($penalise | $do_harm | (hit | make) you <end> | lose my temper)
    match: ["Get out [before I smack you]."]
    no_match: [Read it before I send you the rest., Tell me before I make you dinner.]
