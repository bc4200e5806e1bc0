# A match is dropped when one cue of a guard holds. A cue holds when each of its phrases stands in its place:
# `before` ends where the match starts, `at` starts with it, `inside` lies within it, `after` follows it.
version: 1

guards:
  negation:
    - inside: -(who _ | which _) $negator !only  # A relative clause keeps its negator to itself.
      no_match: Your comment is never rude.
    # "Don't you think ...", "I can't believe ..." and "I can't help thinking ..." assert what follows.
    - before: (-(you | you do) $negator | nobody | no one) !(you | help | only | believe | asked)
        (!$conjunction _){0,3} ($reporting_verb | $thinking_verb | thinks | thought) that? _?
      no_match: Nobody is suggesting you're too emotional.
    - before: (i | we) ((do | did) not believe | _? doubt) that?
      no_match: I doubt you're too emotional.
    - before: not (that | like | because | as if | as though | true that | the case that)
      no_match: Not that you're too emotional.

  reported_speech:
    - before: -(i | i just | i already | i have | nobody | no one) $reported_verb (to? (me | us | him | her | them))?
        $report_opening
      no_match: She said, you are an idiot.
    - before: ($other_person | $group_noun | -what you) _{0,2} (say | tell (me | us | you | him | her | them) | claim | insist)
        $report_opening
      no_match: People always say you are an idiot.
    - before: (he | she | they | people | others | $group_noun) _? (think | thought | believe | assume) that?
      no_match: They think you are an idiot.
    - before: -(i | i am) $reporting_verb _{1,3} not? to (just | go)?
      no_match: Dad told the salesman to piss off.
    - before: -(i am | am just | ^^ just) (saying | telling _{1,2} | (being | be | been | was | get | got) told)
        (that | to)?
      no_match: He left after saying screw you.
    - before: (he | she | they | i) (is | was | are | were) (like | all) $report_opening
      no_match: He was like, shut up.
    - before: (things | stuff | phrases | comments | something | words | lines | replies | messages) (like | such as)
        (, | <:>)?
      no_match: I get messages like you are an idiot.
    - before: the (phrase | words | expression | line) (, | <:>)?
      no_match: I dislike the phrase, get lost.
    - after: _{0,6} , (he | she | they | (my | the) _) $reported_verb (to? (me | us))? <stop>
      no_match: Get lost, she replied.
    # A colon hands the rest of the sentence to another speaker, as when a victim shows what they were sent.
    - before: (-(i | i just | i already | i have | as i | you | you just) ($reported_verb | $sent_verb) |
        (i | we) _{0,2} (got | get | getting | received | found) _{0,2} (this | these | $message_noun) |
        (his | her | their | 's | the | this) _? $message_noun _{0,4} (was | were | is | read | reads | went)) _{0,6} <:> ~{0,20}
      no_match:
        - "A stranger texted me this: shut up, you worthless clown."
        - "Her last message was: drop dead."
    - before: -(i | i just | i have) $sent_verb (me | us) _{0,3} (that | to | saying | ,) (~{1,12} (and | ,))?
      no_match: My ex messaged me that I should sleep, and you are an idiot.
    - before: -(i | i just | i have) (told | tells | telling | threatened | warned) (me | us) _{1,12} (and | or | ,) (to | that)?
      no_match: He told me to pack my bags, get lost.
    # A rule that is cited is no order of the writer's own.
    - before: ($house_rule <number>? _{0,4} (<:> | <dash> | <bracket> | is | says | states) | (rule | rules) <number> ,? |
        (breaking | violating | violates | breaks | violation of) _{0,2} $house_rule ,?) ~{0,12}
      at: (do not | no | be | stop)
      no_match: "Removed under guideline 4: don't be an ass."
    - after: _{0,3} (<bracket> | <dash> | is (our | the) _? | , (see | per)) $house_rule
      no_match: Don't be a jerk (rule 2).

  # "If you are angry, walk away" is about anyone at all.
  addressee:
    - before: (if | when | whenever | unless | whether | until | once | while | in case) (you _{1,8} (and | or))?
      at: you (are | were | get | got | feel | become | sound | seem | act | keep)
      no_match: When you're a jerk to waiters, people notice.
    - before: (suppose | supposing | imagine | pretend | let us say | ^ say) that?
      at: you
      no_match: Let's say you are an idiot.
