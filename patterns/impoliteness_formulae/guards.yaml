# Guards that only the formulae need. The others are in ../guards.yaml.
version: 1

guards:
  self_directed:
    - before: (i | we) $intensifier? (am | are | was | were | have been | had been | can be | must be | may be |
        might be | feel | felt | look | sound) ($intensifier | being | like | such | a | an | the | of | less | one |
        $utter | $scornful){0,5}
      at: "!(you | your) ~"
    - before: (me | myself | us) (as | for | being | look | feel | sound | like | such | a | an | the | $utter |
        $scornful){1,4}
      at: ($insult_noun | $insult_nouns | $insult_figure)
    - at: _{1,6} (of | for) me
      before: (that | it) was (a | an)
    - before: (am | was) i being? (a | an | the | such a)? $utter?
    - before: (i | we) _{0,3} (act | acted | acting | behaved | look | looked | sounded | came across | come across) (like |
        as) (a | an | such a)? $epithet_modifier{0,2}
      at: $epithet_modifier{0,2} $rude_name
    - at: (what (a | an))? $epithet
      after: (i | we) (am | are | was | were | have been | must have been) <end>

  # Swearing in sympathy or admiration: "the poor bastard".
  fondness:
    - before: $fond_word old?
      at: $fond_name
    - inside: $fond_word old? $fond_name

  hypothetical:
    - before: (if | unless | whether | suppose | imagine | even though) (he | she | they | someone | people | it |
        that | this)?
      at: (he | she | they | someone | it | that | this | is | are | was | were | your | you (are | were | do))

  # The word is talked about, not used.
  mention:
    - before: (word | words | term | terms | phrase | label | called | labeled | labelled | branded) (a | an | as)?
    - before: (call | calls | called | calling | label | labeling) _{1,2} (a | an)? $scornful?
      at: ($insult_noun | $insult_nouns | $scornful)

  # The writer names a slight in order to reject it.
  denial:
    - before: $denial that? (all | most | every | the)? $any_modifier{0,3} (people | who)? $is_or_seems? $determiner?
    - before: (saying | claiming | (under | by | in) no (circumstances | means | way) (is | are)) that? _{0,4}
      at: (_{0,2} (is | are) | $rude_name)
    - inside: (opposite of | far from | anything but)
    - before: (no | not all | not every | none of the? | few) $any_modifier{0,2} people? ((i | we) _?)? $is_or_seems?
        $determiner?
      at: (_{0,3} $is_or_seems | $rude_name)
    - before: ($negator (at all | in any way)? | never (was | were) ,? | far from | anything but | opposite of | nothing like) ($determiner |
        $epithet_modifier | bunch of | $insult_adjective (and | or)){0,4}
      at: ($rude_name | $insult_adjective | $scornful)
    - before: (treat | treats | treated | treating | see | sees | seen | view | viewed | regard | regarded | portray |
        portrayed | describe | described | dismiss | dismissed) _{0,3} (like | as) $determiner?
      at: $epithet_modifier{0,2} ($rude_name | $insult_adjective | $insult_figures)
