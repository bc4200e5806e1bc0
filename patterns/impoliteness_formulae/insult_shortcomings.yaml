version: 1
rules:
  - id: formulae.insult.inability.cannot
    label: INSULT
    subtype: assertion
    certainty: possible
    precision: 0.71
    measured_on: 23
    description: Says that the addressee is unable to read, think or understand.
    phrase:
      - -if you $intensifier{0,2} (can not | could not) (even (read | spell | write | count | form | do basic |
          understand | comprehend | grasp | follow | think | articulate | admit | get your) | $evidently? (read | spell)
          !($determiner | $any_modifier | my | it | what) | think for yourself | (seem to)? (comprehend | grasp |
          fathom) | seem to (understand | read) | be reasoned with | (handle | stand) the (truth | facts))
      - $you_seem $intensifier{0,2} (incapable of | unable to | not capable of) (basic | simple | rational | logical |
          critical | reading | thinking | understanding | grasping | comprehending | understand | comprehend | grasp |
          think)
      - not $intensifier? (exactly | one of)? your (strong _ | strongest _ | strongpoint | forte)
    match: ["[You can't even spell] it.", "[You seem incapable of thinking].", "Logic is [not your strong suit]."]
    no_match: [You can't even park there.]

  - id: formulae.insult.inability.ignorance
    label: INSULT
    subtype: assertion
    certainty: possible
    precision: 0.69
    measured_on: 57
    description: Says that the addressee knows nothing of the matter.
    phrase:
      - (you | ^) $intensifier{0,2} (have $intensifier? no $expletive? (idea | clue) | (do | did) not $intensifier?
          (know | have (a | any) _)) (of | about)? (what $the_hell? (you (are | were) | your | you) (talking | saying |
          on about | doing | babbling) | how _{1,4} (work | works))
      - -if you $intensifier{0,2} (seem to)? ((know | knew | understand) (absolutely | literally | next to | little to)?
          (nothing | so little | sweet? fuck all | jack? shit) | do not $intensifier? know (jack? (shit | squat) | a
          $expletive? thing | the first thing) | (have no $expletive? | do not have a $expletive?) clue)
      - (you $intensifier? !(really | just | simply) $evidently | (clearly | obviously | apparently | evidently | clear
          | obvious) (that | ,)? you) (have (no | zero | <number>) (idea | concept | clue) | (do | can) not (understand
          | comprehend | grasp | read | know (how | what | anything | much)) | have? never read)
      - -(something | someone | things) you $intensifier? do not (even (seem to)? (know | understand | have the first
          clue) (what | how | the | your | about) | (understand | know) (how _{1,2} (work | works) | what _{1,3} means |
          much about | anything about | the basics | basic | $schoolwork))
    match:
      - "[You clearly have no clue what you're talking] about."
      - "[You know nothing] about bees."
      - "[You obviously don't understand] tides."
      - "[You don't even know what] a verb is."
    no_match: [You have no idea how glad I am., It is hard to teach something you do not know anything about.]

  - id: formulae.insult.shortcoming.lack
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.83
    measured_on: 30
    description: Says that the addressee lacks sense, knowledge or decency.
    phrase:
      - -if you $intensifier{0,2} (seem to | appear to | must)? ((have | show | display | demonstrate) (a | an | such)?
          $intensifier{0,2} $scant | lack (the | an | any | even the | the basic | any degree of)? | are _? lacking in
          the? | do not have (the | any) | have lost (all | any)) $any_modifier? ($wits | $virtue | $knowledge (of |
          about) | (life | friends) <end>)
      - you have the $any_modifier? ($wits | mind | mentality | personality | charm | vocabulary | attention span) of
      - (your | you) (head | heads) is? stuck? ((so | too) far)? ((up | out of) (your | you) own? (ass | butt) | (in |
          out of) the sand)
    match:
      - "[You have zero self-awareness]."
      - "[You have the charm of] a wet sock."
      - Pull [your head out of your ass].
    no_match: [You have no messages., "If you lack empathy, nursing is hard."]

  - id: formulae.insult.shortcoming.sanity
    label: INSULT
    subtype: assertion
    certainty: possible
    precision: 0.67
    measured_on: 35
    description: Says that the addressee is ill in the mind or out of touch with reality.
    phrase:
      - -if you $intensifier{0,2} (must | might | may | do | seem to)? (have | got | suffer from) (a | an | some)?
          (serious | real | major | severe)? ($mental_trouble | issues <stop>)
      - (-if you $intensifier{0,2} (need | should (see | get | seek)) | ^ $order_filler{0,2} (get yourself | seek |
          see)) (a | some | to see a)? ($treatment | help <stop>) !(with | to)
      - ((take | taken | taking | off | forgot | back on) your (meds | medication <end> | _ pills) | your (head | brain)
          (checked | examined))
      - you $intensifier? (are living | live) in (a | an | your own) $any_modifier{0,2} (fantasy | dream world | bubble
          | delusion | fantasyland)
      - in your (own | little | imaginary | fantasy | delusional){1,3} (made up)? (world | mind | head | land | universe
          | reality)
      - ((your | the) (tinfoil | tin foil | tin) (hat | hats) | ((keep | stop | you are | you have been) drinking | you
          (drank | have drunk) | put down) (the | that) (kool aid | koolaid))
    match:
      - "[You have a victim complex]."
      - "[You need a shrink]."
      - Somebody is [off your meds] again.
      - "[You live in a fantasy]."
      - Only [in your imaginary world].
      - Straighten [your tinfoil hat].
    no_match: [Call me if you need help., You need help with the boxes.]

  - id: formulae.insult.shortcoming.blame
    label: INSULT
    subtype: assertion
    certainty: likely
    precision: 0.89
    measured_on: 26
    description: Says that the addressee is the problem, or a bad type of person.
    phrase:
      - $you_seem $intensifier? ((what | everything (that | which)?) is? wrong with | (part of)? the problem <end> | the
          reason (why | we can not | people) | the worst (<end> | kind | type | sort) | beyond (help | hope) | no better
          (than | <end>) | as bad as | worse than | a real? piece of work | a special (kind | type | breed) of | sick
          <stop> | a waste of | nothing (<end> | to) | full of it)
      - $you_seem $intensifier? (the | that) (kind | type | sort) of $any_modifier? ($scornful | $insult_noun |
          $insult_figure)
    match: ["[You are what's wrong with] this town.", "[You're the sort of weasel] who claps at funerals."]
    no_match: [You are the kind of person who is wonderful.]

  - id: formulae.insult.shortcoming.idleness
    label: INSULT
    subtype: assertion
    certainty: possible
    precision: 0.38
    measured_on: 12
    description: Says that the addressee has an empty life.
    phrase: you _{0,5} (too much time on your hands | (anything | nothing) (better | else) to do (than | with your) |
      nothing better to do | (get out | leave the house) more <end> | (live | lead | have) (a | an) $intensifier? (sad |
      pathetic | sheltered | miserable) (life | existence))
    match: ["[You clearly have too much time on your hands]."]
    no_match: [Call me if you have something better to do.]
