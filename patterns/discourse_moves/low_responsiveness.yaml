# Model-written. A `possible` rule informs a trained model, and tags nothing by itself.
version: 1
rules:
  - id: discourse.repetition.announced
    label: Repetition
    description: Says that the point was made before.
    phrase:
      - (as | like) i have? $move_adverb* previously? $move_said
      - i have? already $move_said
      - i will? (repeat | reiterate | say it again | ask again | ask you again)
      - for the (second | third | fourth | last | umpteenth | hundredth) time
      - ^^ (and | but | so)? (once | yet)? again (, | <:>)
      - how many times (do | must | have) i
      - (i keep | i have been) (saying | telling you | repeating)
    match: ["[As I already said], the line loses money."]
    no_match: ["As she said, the line loses money."]

  - id: discourse.convergence.agreement
    label: Convergence
    description: Agrees or concedes.
    phrase:
      - ^ (and | but | so | well | okay | yes | yeah | while | although)? [i $move_adverb* (do | would | can)? (agree | concur | concede)]
      - you are $move_adverb* (right | correct) !(wing | handed)
      - (good | fair | great | valid | excellent) point
      - fair enough
      - ^^ [(agreed | true | granted | touche | exactly)] <end>
      - ^ that is $move_adverb* (true | fair)
      - ^ that makes sense
      - i stand corrected
      - i was wrong
      - (you have | you | that | this) (changed my (mind | view) | convinced me)
      - i (had not | never) (thought of | thought about | considered) (that | it | this)
      - i (do not | can not) disagree
    unless: (if | whether) you are (right | correct)
    match: ["[Fair enough], you win.", "[I agree] about the fares."]
    no_match: ["I don't agree about the fares."]

  - id: discourse.agree_to_disagree.stalemate
    label: AgreeToDisagree
    description: Declares a stalemate.
    phrase:
      - agree to disagree
      - (we | you and i) (will | are) (never | not) (going to)? (agree | see eye to eye | convince)
      - (we are | this is) just? (going | talking | arguing) (around | round)? in circles
      - (this | we) (is | are) (going nowhere | not going anywhere | getting nowhere | not getting anywhere)
      - to each (their | his | her) own
      - entitled to your own? opinion
      - at an impasse
    match: ["We'll have to [agree to disagree]."]
    no_match: ["They agree to the terms."]

  - id: discourse.agree_to_disagree.leaving
    label: AgreeToDisagree
    description: Leaves the discussion.
    phrase:
      - have a (nice | good | great | lovely) (day | night | one | life | evening)
      - (i am | we are) done (here | with (this | you) | arguing | talking | responding | replying | <end>)
      - (no | not any | not see (the | a | any)) (point | use | sense) in? (continuing | arguing | discussing | debating | talking)
      - i (will not | am not going to | refuse to) (continue | keep | argue | respond | reply | engage)
      - (leave | end) (it | this) (at that | there | here)
      - nothing (more | else | further) to (add | say | discuss)
      - waste of my? time
    match: ["[I'm done arguing] about trams."]
    no_match: ["I'm done painting the fence."]
