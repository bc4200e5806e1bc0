# Sentences that end in "?". The first rule that matches names the form, so order matters.
# The quotation guard looks at the phrase alone: a question is someone else's if that part is quoted.
version: 1
rules:
  - id: question.marked.tag
    label: TAG
    description: A statement or an order that ends in a tag.
    phrase:
      - _ (, | <dash> | <...> | <:>) ($question_tag_clause | $question_tag_word) $question_tag_end
      - _ _ (eh | huh | innit | amirite | $question_auxiliary not ($question_pronoun | it)) $question_tag_end
      - _ _ _ -(is | are | be | am | was | were | not | it | that | this | the | all | a | your | my | or | and) right
        <?>
    unless: ^^ $question_lead ($question_word $question_auxiliary | $question_be | does | $question_inversion | $wh_word
      _ _? <?>)
    match:
      - "[You never read it, did you?]"
      - "[Nice try, huh?]"
      - "[thats the old map isnt it?]"
      - "[You know it's a joke right?]"
    no_match: ["Did you?", "Why didn't you?", "You think that is right?"]

  - id: question.marked.alternative
    label: ALTERNATIVE
    description: Offers a choice between answers.
    phrase:
      - ^ $question_lead $question_auxiliary not? _ ~{1,20} &or !$question_vague_or or ~{1,20} <stop>
      - _ ,? or (not <?> | $question_inversion | $question_opening_inversion)
      - ^^ !$question_subject !$wh_word _{1,3} ,? !$question_vague_or or _{1,3} <?>
      - (which | what | who) _{1,6} (, | <:> | <dash>) _{1,4} or _{1,4} <?>
    when: <?>
    unless:
      - ^^ $question_lead $question_word _? $question_auxiliary _{1,20} or
      - (any | ever | either | whether | without | never) _{0,8} or !$question_auxiliary
    match:
      - "[Is it a bug or a feature?]"
      - "[You forgot, or do you not care?]"
      - "[Tea or coffee?]"
      - "[Which is worse, rain or wind?]"
    no_match: ["Are you tired or something?", "Why do cats or dogs shed?", "Do you have any pens or pencils?"]

  - id: question.marked.wh
    label: WH
    description: Asks with a question word.
    phrase:
      - ^^ $question_lead !((when | where | what) ($question_pronoun | it | the | a | my | people) ~{1,20} (, | is | was
        | $question_inversion)) $question_word
      - ^ $question_lead !((which | who) $question_auxiliary !$question_subject) $question_word ($question_auxiliary |
        about | if | come | <?>)
      - (what | why | how | where | who) $question_emphasis? _{0,2} $question_inversion
      - (then | so | but | and) (what | why | how | where | who) $question_emphasis? ($question_auxiliary | about)
      - ^ $question_lead (how (many | much | long | often) | what (makes | kind | sort | happens) | who (cares | knows |
        _ <?>))
    when: <?>
    match:
      - "Fine. [Why not?]"
      - "[What?!]I paid for it."
      - "[Since when do you care?]"
      - "[Why call it \"art?]\""
      - "[If it's free, why is there a bill?]"
      - "[If it's free why would you pay?]"
      - "[If it's free then why is there a bill?]"
      - "[For a family of four, how much?]"
    no_match:
      - "When you go, will you call?"
      - "She asked \"why not?\" and left."
      - "> Why not?"
      - "Do you know what it costs?"
      - "What I meant was Tuesday, okay?"

  - id: question.marked.yes_no
    label: YES_NO
    description: Opens with an auxiliary verb, or leaves it out.
    phrase:
      - ^^ $question_lead !((do | have) not? (a | an | not | some | fun) | $modal not? (be | have)) $question_auxiliary
        _
      - ^ $question_lead ($question_inversion | $question_auxiliary not? $question_subject)
      - ^^ $question_lead ($question_anyone | any _ | $question_bare_verb _)
      - -$question_false_inverter (are | do | did | have | would) not? you !$question_auxiliary
    when: <?>
    match:
      - "[Did Sam read it?]I did."
      - "[When it ends, is there a bus?]"
      - "[Anyone seen my keys?]"
      - "[Care to explain?]"
      - "[When it ends would you call?]"
    no_match: ["You did?", "Run `is it?` first."]

  - id: question.marked.declarative
    label: DECLARATIVE
    description: A statement's word order, asked as a question.
    phrase: <?>
    when:
      - (i | he | she | we | they) _
      - ^ $question_lead (maybe | perhaps | because | if)? (you | it | there) _
      - _ $question_auxiliary
      - ^^ $question_lead !$question_finite_verb _{1,12} $question_finite_verb
      - ^^ so _{5}
      - you _ _
    unless: <bracket> sp? <?>
    match: ["[So you never tested it?]", "[The shop is closed?]", "[You did what?]"]
    no_match: ["And you?", "He wrote \"you paid for this?\" on it."]

  - id: question.marked.fragment
    label: FRAGMENT
    description: Any other sentence that ends in a question mark.
    phrase: <?>
    unless: <bracket> sp? <?>
    match: ["[Really?!]I doubt it.", "[Source?]"]
    no_match: ["See http://example.com/?q=1", "Use `x ? y : z` there.", "We met in Oaxaca (sp?) last year."]
