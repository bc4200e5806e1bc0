version: 1
rules:
  - id: question.marked.wh
    label: WH
    description: A question that opens with a question word.
    phrase: ^ $wh_word
    when: <?>
    match: ["Fine. [Why not?]"]
    no_match: [Why not is the title.]
  - id: question.marked.fragment
    label: FRAGMENT
    description: Any other sentence that ends in a question mark.
    phrase: <?>
    match: ["[Really?!]I doubt it."]
    no_match: ["See http://example.com/?q=1"]
  - id: question.unmarked.yes_no
    label: YES_NO
    description: A question with no mark.
    phrase: ^^ are you
    match: ["[are you there]"]
    no_match: [you are there]
