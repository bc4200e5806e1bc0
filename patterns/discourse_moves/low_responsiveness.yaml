# Model-written. A `possible` rule informs a trained model, and tags nothing by itself.
version: 1
rules:
  - id: discourse.repetition.announced.as_i_said
    label: Repetition
    description: Says that the writer made the point before.
    phrase:
      - (as | like) i have? $move_adverb* previously? $move_said
      - i have? already $move_said
      - (i keep | i have been) (saying | telling you | repeating)
    match: ["[As I said], the line loses money.", "[I already explained] the fares.", "[I keep saying] that it floods."]
    no_match: ["As she said, the line loses money."]

  - id: discourse.repetition.announced.again
    label: Repetition
    description: Announces that the point comes again.
    phrase:
      - i will? (repeat | reiterate | say it again | ask again | ask you again)
      - ^^ (and | but | so)? (once | yet)? again (, | <:>)
    match: ["[I will repeat] the figure.", "[Once again,] the line loses money."]
    no_match: ["The bus was late again."]

  - id: discourse.repetition.announced.counting
    label: Repetition
    description: Counts the times that the point was made.
    phrase:
      - for the (second | third | fourth | last | umpteenth | hundredth) time
      - how many more? times (do | must | have | should) (i | we)
    match: ["[For the last time], it floods.", "[How many times must I] say it?"]
    no_match: ["How many times does it stop?"]

  - id: discourse.convergence.agreement.i_agree
    label: Convergence
    description: Says that the writer agrees.
    phrase:
      - ^ (and | but | so | well | okay | yes | yeah | while | although)? [i $move_adverb* (do | would | can)? (agree |
        concur | concede)]
      - i (do not | can not) disagree
    match: ["[I agree] about the fares.", "[I can't disagree] with that."]
    no_match: ["I don't agree about the fares."]

  - id: discourse.convergence.agreement.right
    label: Convergence
    description: Calls the other writer or their point right.
    phrase:
      - you are $move_adverb* (right | correct) !(wing | handed)
      - (good | fair | great | valid | excellent) point
      - ^ that is $move_adverb* (true | fair)
      - ^ that makes sense
    unless: (if | whether) you are (right | correct)
    match:
      - "[You're quite right] about the fares."
      - "[Good point] about the fares."
      - "[That's true] of trams."
      - "[That makes sense] to me."
    no_match: ["Check whether you are right."]

  - id: discourse.convergence.agreement.token
    label: Convergence
    description: Agrees in a word or two.
    phrase:
      - fair enough
      - ^^ [(agreed | true | granted | touche | exactly)] <end>
    match: ["[Fair enough], you win.", "[Agreed]."]
    no_match: ["They agreed a fare."]

  - id: discourse.convergence.agreement.concession
    label: Convergence
    description: Admits an error or a change of mind.
    phrase:
      - i (was $move_adverb* (wrong | mistaken) | stand corrected)
      - (you have? | (that | this | it) has?) $move_adverb* (changed my (mind | view | opinion) | convinced me)
      - i (had not | have not | did not | have? never) $move_adverb* ((thought | think) (of | about) | considered |
        consider) (that | it | this)
    match: ["[I was wrong] about the tunnel.", "[You have convinced me].", "[I hadn't thought of that]."]
    no_match: ["The timetable was wrong."]

  - id: discourse.agree_to_disagree.stalemate.no_agreement
    label: AgreeToDisagree
    description: Says that the two sides will not agree.
    phrase:
      - agree to disagree
      - (we | you and i) $move_adverb* (will | are) $move_adverb* (never | not) (going to)? ever? (agree | see eye to
        eye | convince)
    match: ["We'll have to [agree to disagree].", "[We will never agree] on trams."]
    no_match: ["They agree to the terms."]

  - id: discourse.agree_to_disagree.stalemate.going_nowhere
    label: AgreeToDisagree
    description: Says that the discussion makes no progress.
    phrase:
      - (going | go | talking | arguing) (around | round)? in circles
      - (we | this (discussion | conversation | argument | debate)?) (is | are) $move_adverb* ((going | getting) us?
        nowhere | not $move_adverb* (going | getting) us? anywhere)
    match: ["We are [going in circles].", "[This is getting us nowhere]."]
    no_match: ["The bus is going nowhere."]

  - id: discourse.agree_to_disagree.stalemate.own_view
    label: AgreeToDisagree
    description: Leaves each side to its own view.
    phrase:
      - to each (their | his | her) own
      - (entitled | welcome) to (your | their) own? (opinion | opinions | view | beliefs)
    match: ["[To each their own].", "You are [entitled to your opinion]."]
    no_match: ["You are entitled to a refund."]

  - id: discourse.agree_to_disagree.leaving.farewell
    label: AgreeToDisagree
    description: Ends with a farewell.
    phrase: have a (nice | good | great | lovely) (day | night | one | life | evening)
    match: ["[Have a nice day]."]
    no_match: ["We had a nice day."]

  - id: discourse.agree_to_disagree.leaving.done
    label: AgreeToDisagree
    description: Says that the writer stops here.
    phrase:
      - (i am | we are) done (here | with (this | you) | arguing | talking | responding | replying | <end>)
      - i (will not | am not going to | refuse to) (continue | keep | argue | respond | reply | engage)
      - (leave | end) (it | this) (at that | there | here)
      - (nothing | not have anything) (more | else | further | left)? to (add | discuss | say to you)
    match:
      - "[I'm done arguing] about trams."
      - "[I won't reply] again."
      - "Let's [leave it at that]."
      - "I have [nothing more to add]."
    no_match: ["I'm done painting the fence."]

  - id: discourse.agree_to_disagree.leaving.pointless
    label: AgreeToDisagree
    description: Calls further talk pointless.
    phrase:
      - (no | not any | not see (the | a | any)) (point | use | sense) in? (continuing | arguing | discussing | debating
        | talking)
      - waste of my? time
    match: ["There is [no point in arguing].", "This is a [waste of my time]."]
    no_match: ["There is no point in the timetable."]
