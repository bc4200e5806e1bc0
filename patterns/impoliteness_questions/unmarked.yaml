# Questions with no "?", known by word order alone. The setting `require_mark` turns these off.
version: 1
rules:
  - id: question.unmarked.wh.inverted
    label: WH
    description: A question word, then an auxiliary verb before its subject, with no mark.
    phrase:
      - (what | why | how | where) $question_emphasis? $question_inversion
      - ^ $question_lead ((why | how | where) $question_emphasis? $question_auxiliary | what $question_emphasis? is not?
        (it | that | this | up | your | wrong | new | going on))
      - ^^ $question_lead !($question_preposition? (which | whom)) $question_word $question_auxiliary
      - ^^ $question_lead _ ((why | how | where) $question_auxiliary | what is up)
    unless: $question_lookalike
    match:
      - "[tell me why would you do that]"
      - "[hey Sam, where is the shop]"
      - "[fine by me, what's up]"
      - "[when does the shop open]"
      - "[Sam how is the soup]"
    no_match:
      - "What I meant was Tuesday."
      - "When you go, shut the door."
      - "What is needed is time."
      - "Which is why I left."
      - "I know why you left."
      - "Two of which are red."
      - "Ann, who is a nurse, agreed."

  - id: question.unmarked.wh.with_noun
    label: WH
    description: Opens with "what", "which" or "how" and the thing that is asked for, with no mark.
    phrase:
      - ^^ $question_lead (what | which | whose) (!$question_no_noun _{1,3} ($question_inversion | does | did | (is |
        are) ($question_subject | the | your)) | $question_topic (is | was | are | were | do) _)
      - ^^ $question_lead (what | which) (!$question_no_noun _{1,2} !~ | (kind | type | part) of _ <number>{0,3} <stop>)
      - ^^ $question_lead (how !($determiner | $question_subject | to) _{1,3} $question_inversion | _ how (old | long |
        many _) (are | do | have) you)
      - ^^ $question_lead how (many | much | long | old | far | often)
    unless: $question_lookalike
    match:
      - "[what time does the shop open]"
      - "[what team is Sam on]"
      - "[which bus]"
      - "[how tall are you]"
      - "[how much for the bike]"
    no_match: ["What a day.", "How to boil an egg", "How much it costs depends on you."]

  - id: question.unmarked.wh.subject
    label: WH
    description: Asks who or what does something, with no mark.
    phrase:
      - ^^ $question_lead (who $question_emphasis? !($question_subject | $determiner | people) _ | which
        $question_content_word (wants | want | likes))
      - ^^ $question_lead what (happened | happens | makes)
    unless: $question_lookalike
    match: ["[who wrote this.]", "[what happened to the shop]"]
    no_match: ["People who sing live longer.", "What happened was an accident."]

  - id: question.unmarked.wh.no_auxiliary
    label: WH
    description: A question word and "you", with no auxiliary verb and no mark.
    phrase: (^ $question_lead | ^^ $question_lead _) (what | where | how | why) (you | ya | your) (all | guys)?
      $question_bare_predicate | ^^ $question_lead $wh_word (you | ya) $question_bare_verb_after_you !(to | is | was)
      _{0,4} <stop>
    unless: $question_lookalike
    match: ["[where you at]", "[where u live]"]
    no_match: ["What you need is a holiday."]

  - id: question.unmarked.wh.set_phrase
    label: WH
    description: A question word alone or in a set phrase, such as "how about" or "why not", with no mark.
    phrase:
      - ^^ $question_lead (how (come | about | so | goes it) | what (about | if))
      - ^ $question_lead (why bother | how bout | where from | whatcha | watcha | whynot | wbu | hbu | (how | what)
        about (you | ya) <number>{0,3} <stop>)
      - ^^ $question_lead (why $question_emphasis? !($question_subject | $determiner | people) _ | why the _{1,2} <stop>
        | y (not | you))
      - ^^ $question_lead (what | why | where | who | when | how) exactly? <number>? <stop>
    unless: $question_lookalike
    match: ["[how about Tuesday]", "[I walk, how about you]", "[why not walk]", "[ok when]"]
    no_match: ["Why yes, I knit.", "I know how."]

  - id: question.unmarked.yes_no.inverted
    label: YES_NO
    description: An auxiliary verb before a pronoun or another common subject, with no mark.
    phrase:
      - ^ $question_lead -$question_false_inverter $question_inversion !<stop>
      - ^^ $question_lead (so (are | do | did | have) you _ _ | -$question_false_inverter ($question_inversion |
        $question_opening_inversion))
      - ^^ ((is | are | can | could | will | would) (the | my | his | her | our | their | one of) | does !not _) _ _
    unless:
      - $question_inverted_statement
      - $question_about_anyone
    match: ["[I made soup, do you want some]", "Fine. [Is that all you have.]", "[is the shop open]"]
    no_match:
      - "Do your homework."
      - "Do it now."
      - "So do I."
      - "Had I known, I would have come."
      - "Should you need it, call."
      - "Don't you dare."
      - "The trouble, I think, is that it leaks."
      - "Boy, was I wrong."
      - "Not only do you lie but you boast."
      - "is really tired today"

  - id: question.unmarked.yes_no.named
    label: YES_NO
    description: An auxiliary verb before a name, or after the name of the one who is asked, with no mark.
    phrase:
      - ^^ $question_lead (-(, | and | but | or | then | so) did $question_content_word (just | really | ever |
        $question_content_word) !$question_preposition _ | ^^ (did | is | has) $question_content_word (here | there |
        leave | gone | go | come back | still _) <stop>)
      - ^^ $question_lead !$question_subject _{1,2} -$question_false_inverter -$question_subject -to (are | do | did)
        you !($question_be | $modal | $question_pronoun) _ | ^^ _ (, $question_opening_inversion | can i | may i | is
        that you <stop>)
    unless:
      - $question_inverted_statement
      - $question_about_anyone
    match: ["[did Sam like the soup]", "[Sam did you get my note]", "[Sam, is there any soup]"]
    no_match: ["Did my homework on the bus.", "Didn't know that Sam left.", "Nowhere did you say so."]

  - id: question.unmarked.yes_no.anyone
    label: YES_NO
    description: Opens with "anyone" or "any", with no auxiliary verb and no mark.
    phrase:
      - ^^ $question_lead (anyone | anybody | any one | any <number>) (_ want to | else | here | there | home |
        $question_bare_verb | seen | have | been | tried | from | up for | in | out there)
      - ^^ $question_lead any (_{1,3} (want to | care to | up for | from | (here | out there) <stop>) | (guys | girls |
        ladies | men | women | females | males) (here | in | from | on) | ideas | suggestions | thoughts | tips |
        takers)
    unless: $question_about_anyone
    match: ["[anyone know a good dentist]", "[any cyclists here]"]
    no_match: ["Anyone can learn it.", "Anyone from the club can join."]

  - id: question.unmarked.yes_no.no_auxiliary
    label: YES_NO
    description: Asks the addressee something with no auxiliary verb and no mark.
    phrase: ^^ $question_lead -like ((you | ya)? $question_bare_request | (you | ya) have any | (you | ya) still?
      $question_bare_state <number>{0,3} <stop> | want to (chat | talk | pm | bet | play | meet | join | come | hang |
      see | hear) | (anything new | everything okay | asl) <stop>)
    match: ["[u busy]", "[ever tried the ferry]", "[wanna play chess]"]
    no_match: ["You look busy.", "I never got any soup."]

  - id: question.unmarked.tag
    label: TAG
    description: A statement that ends in a tag, with no mark.
    phrase:
      - (_ , $question_tag_clause | $question_and_you <number>{0,3}) <stop>
      - _ _ ,? -(but | and) (eh | huh | innit | amirite | $question_auxiliary not (he | she | we | they) | do not you)
        <stop>
    match: ["[you never read it, did you]", "[fine thanks and you]", "[cold today eh]"]
    no_match: ["That is not it.", "Huh.", "You were right."]
