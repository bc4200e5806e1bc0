# Questions with no "?", known by word order alone. The setting `require_mark` turns these off.
# They run on nearly every sentence, so they are few.
version: 1
rules:
  - id: question.unmarked.wh
    label: WH
    description: A question word and a question's word order, with no mark.
    phrase:
      - (what | why | how | where) $question_emphasis? $question_inversion
      - ^ $question_lead ((what | why | how | where) $question_emphasis? is not? (it | that | this | up | your) | why bother)
      - >-
        ^^ $question_lead (
          !($question_preposition? (which | whom)) $question_word $question_auxiliary
          | which (one | of _{1,2}) $question_auxiliary
          | (what | which | whose | how) !(a | an | $question_subject | $question_auxiliary) _{1,3} ($question_inversion | does (the | it | this | that) | did _)
          | (how | what) about | how come | what if | why (not | so | _? <stop>) | (wbu | hbu) <end>
          | (what | where | how | why | who) (you | ya) all? $question_bare_predicate
          | who !$question_subject !$determiner _
          | what (happened | happens | makes you)
        )
    unless:
      # "What is needed is time", "What's more, ...".
      - (what | who) (is | was | has | will | would)? !$question_subject !$determiner _{1,6} (is | was) !<stop>
      - what $question_auxiliary !$question_subject !$determiner _{1,6} (can be | has been | remains)
      - (what is (more | worse) , | or what have you | look at what | ^^ (people | everyone | all | guys | folks) who)
    match: ["[why would you do that]", "[hey Sam, where are you from]", "[what time does the shop open]", "[who wrote this.]", "[where you at]"]
    no_match: [What I meant was Tuesday., "When you go, shut the door.", What is needed is time., What a day., Which is why I left.,
      I know why you left., People who sing live longer., Two of which are red., How to boil an egg, "Ann, who is a nurse, agreed."]

  - id: question.unmarked.yes_no
    label: YES_NO
    description: An auxiliary verb before its subject, or an opening "anyone", with no mark.
    phrase:
      - ^ $question_lead -$question_false_inverter $question_inversion
      - >-
        ^^ $question_lead (
          so (are | do | did | have) you _ _
          | ^^ (is (the | my | his | her | our | their) | does !not _) _ _
          | -$question_false_inverter $question_opening_inversion _
          | (anyone | anybody | any one | any <number>) (else | here | in here | out there)? (know | want | see | seen | have | got | tried | remember | from | here | up for | in _ <stop>)
          | any _{1,3} (want to | care to | up for | (here | out there) <stop>)
          | want to (chat | talk | bet)
          | ^^ you still? (there | okay | sure | serious | kidding me) <stop>
          | !$question_subject _{1,2} -$question_false_inverter -$question_subject -to (are | do | did) you !($question_be | $modal | $question_pronoun) _
        )
    unless:
      - ^ (were | do not) $question_pronoun (to | not | ever | worry | forget)
      - (anyone | anybody) _{1,4} (can | will | would | should | is | knows)
      - ^ (boy | damn | god) ,? (was | am | did | is | do) (i | he | she)
    match: ["[are you there]", "[Sam did you get my note]", "[anyone know a good dentist]", "Fine. [Is that all you have.]"]
    no_match: [Do your homework., Do it now., So do I., "Had I known, I would have come.", "Should you need it, call.", Don't you dare.,
      "The trouble, I think, is that it leaks.", "Boy, was I wrong.", Anyone can learn it., Not only do you lie but you boast.]
