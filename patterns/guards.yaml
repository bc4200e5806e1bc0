# A match is dropped when one cue of a guard holds. A cue holds when each of its phrases stands in its place:
# `before` ends where the match starts, `at` starts with it, `inside` lies within it, `after` follows it.
version: 1

guards:
  negation:
    - inside: $negator
    - before: ($negator | nobody is? | no one is?) _{0,2} ($reporting_verb | $thinking_verb) that? _?
    - before: not (that | like | because | as if)

  reported_speech:
    - before: -i $reported_verb (to? (me | us | him | her | them))? (that | , | <:>)?
    - before: $reporting_verb _{1,3} to (just | go)?
    - before: (saying | telling _{1,2} | being told | be told | told) (that | to)?
    - before: (he | she | they | i) (is | was | are | were) (like | all) ,?
    - before: (things | stuff | phrases | comments | something | words) like ,?
    - after: ", (he | she | they) $reported_verb"

  # "If you are angry, walk away" is about anyone at all.
  addressee:
    - before: (if | when | whenever | unless | whether | until | once | while)
      at: you (are | get | feel | become)
