# A match is dropped when one cue of a guard holds. A cue holds when each of its phrases stands in its place:
# `before` ends where the match starts, `at` starts with it, `inside` lies within it, `after` follows it.
version: 1

guards:
  negation:
    - inside: -(who _ | which _) $negator !only  # A relative clause keeps its negator to itself.
    # "Don't you think ...", "I can't believe ..." and "I can't help thinking ..." assert what follows.
    - before: (-(you | you do) $negator | nobody | no one) !(you | help | only | believe | asked)
        (!$conjunction _){0,3} ($reporting_verb | $thinking_verb | thinks | thought) that? _?
    - before: (i | we) ((do | did) not believe | _? doubt) that?
    - before: not (that | like | because | as if | as though | true that | the case that)

  reported_speech:
    - before: -(i | i just | i already | i have | nobody | no one) $reported_verb (to? (me | us | him | her | them))?
        $report_opening
    - before: ($other_person | $group_noun | you) _{0,2} (say | tell (me | us | you | him | her | them) | claim | insist)
        $report_opening
    - before: (he | she | they | people | others | $group_noun) _? (think | thought | believe | assume) that?
    - before: -(i | i am) $reporting_verb _{1,3} not? to (just | go)?
    - before: -(i am | am just | ^^ just) (saying | telling _{1,2} | (being | be | been | was | get | got) told)
        (that | to)?
    - before: (he | she | they | i) (is | was | are | were) (like | all) $report_opening
    - before: (things | stuff | phrases | comments | something | words | lines | replies) (like | such as) (, | <:>)?
    - before: the (phrase | words | expression | line) (, | <:>)?
    - after: _{0,6} , (he | she | they | (my | the) _) $reported_verb (to? (me | us))? <stop>

  # "If you are angry, walk away" is about anyone at all.
  addressee:
    - before: (if | when | whenever | unless | whether | until | once | while | in case) (you _{1,8} (and | or))?
      at: you (are | were | get | got | feel | become | sound | seem | act | keep)
    - before: (suppose | supposing | imagine | pretend | let us say | ^ say) that?
      at: you

  # The same words can comfort, praise or advise: "I'm sorry you're upset", "When the baby sleeps, relax".
  goodwill:
    - before: (sorry | -(not) (understand | understandable | appreciate | realize | realise) |
        i can? (get | see | understand) | i know) (that | why | if | how)?
      at: (why | how)? (you $tone_filler* $tone_aggrieved | your (anger | outrage))
    - after: ~{0,8} (understandable | understandably | rightly so | with good reason | i would be too |
        (that is | which is) (fine | okay | fair | valid))
      at: you $tone_filler* ($tone_aggrieved | emotional)
    - before: (love | like | admire | appreciate | misread | misreading | misjudged | misunderstood)
      at: your (tone | attitude)
    - at: your _? (tone | attitude)
      after: (is | was) $tone_degree* (fine | good | great | lovely | perfect | refreshing | admirable |
        $tone_civil | not _? $tone_bad)
    - before: ^^ (when | whenever | before | after) _{1,12} , $tone_opener*
      at: (relax | calm | chill | take | be | stay | remain | keep | ask | speak)
