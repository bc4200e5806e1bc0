# Questions with no "?", known by word order alone. The setting `require_mark` turns these off.
# They run on nearly every sentence, so they are few.
version: 1
rules:
  - id: question.unmarked.wh
    label: WH
    description: A question word and a question's word order, with no mark.
    phrase:
      - (what | why | how | where) $question_emphasis? $question_inversion
      - >-
        ^ $question_lead (
          (why | how | where) $question_emphasis? $question_auxiliary
          | what $question_emphasis? is not? (it | that | this | up | your | wrong | new | going on)
          | (what | where | how | why) (you | ya | your) (all | guys)? $question_bare_predicate
          | why bother | how bout | where from | whatcha | watcha | whynot | wbu | hbu | (how | what) about (you |
            ya) <number>{0,3} <stop>
        )
      - >-
        ^^ $question_lead (
          !($question_preposition? (which | whom)) $question_word $question_auxiliary
          | (what | which | whose) !$question_no_noun _{1,3} ($question_inversion | does | did | (is |
            are) ($question_subject | the | your))
          | (what | which) !$question_no_noun _{1,2} !~
          | (what | which) $question_topic (is | was | are | were | do) _
          | what (kind | type | part) of _ <number>{0,3} <stop> | how goes it | y (not | you) | why the _{1,2} <stop>
          | (what | where | why | how | who) (you | ya) (mean | live | know | say | like | talking) !(is | was) _{0,2} <stop>
          | _ how (old | long | many _) (are | do | have) you
          | which $question_content_word (wants | want | likes)
          | (who | where | what) (you | ya) (got | want | think) !(to | is | was) _{0,4} <stop>
          | how !($determiner | $question_subject | to) _{1,3} $question_inversion
          | how (many | much | long | old | far | often | come | about | so)
          | what (about | if | happened | happens | makes)
          | (who | why) $question_emphasis? !($question_subject | $determiner | people) _
          | (what | why | where | who | when | how | wbu | hbu) exactly? <number>? <stop>
          | _ ((why | how | where) $question_auxiliary | what is up | (what | where | how) (you | ya) $question_bare_predicate)
        )
    unless:
      # "What is needed is time", "What's more, ...".
      - (what | who) ((is | was | has | will | would) !$question_subject !$determiner | happened | happens |
          makes) _{0,6} -(is | was) (is | was) !<stop>
      - (what $question_auxiliary !$question_subject !$determiner | how (much | many | long)) _{1,6} (can be |
          has been | remains | depends)
      - what _{1,5} (do | does | did | me | us) (is | was)
      - ^ $question_lead who knows
      - (what is (more | worse) , | or what have you | look at what | ^ $question_lead (people | everyone | all |
          guys | folks) who | why (yes | no | thank))
    match: ["[why would you do that]", "[hey Sam, where are you from]", "[what time does the shop open]", "[who wrote this.]", "[where you at]",
      "[what team is Sam on]", "[where u live]"]
    no_match: [What I meant was Tuesday., "When you go, shut the door.", What is needed is time., What a day., Which is why I left.,
      I know why you left., People who sing live longer., Two of which are red., How to boil an egg, "Ann, who is a nurse, agreed."]

  - id: question.unmarked.yes_no
    label: YES_NO
    description: An auxiliary verb before its subject, or an opening such as "anyone" or "got any", with no mark.
    phrase:
      - ^ $question_lead -$question_false_inverter $question_inversion !<stop>
      - >-
        ^^ $question_lead (
          so (are | do | did | have) you _ _
          | -$question_false_inverter ($question_inversion | $question_opening_inversion)
          | ^^ ((is | are | can | could | will | would) (the | my | his | her | our | their | one of) | does !not _) _ _
          | ^^ _ , $question_opening_inversion
          | -(, | and | but | or | then | so) did $question_content_word{2} !$question_preposition _
          | ^^ (did | is) $question_content_word (here | there | leave | gone | go | come back | still here) <stop>
          | ^^ _ (can i | may i | is that you <stop>) | mind if i | (anything new | everything okay | asl) <stop>
          | (you | ya) (busy | single | married | awake | alive | from _{1,2} | still here | want to (chat | talk))
            <number>{0,3} <stop>
          | (did | were) (everyone | everybody | there any | it (work | help | hurt | look | really))
          | you ever (been | had | have | seen | tried | hear | heard | get | go)
          | -like (you | ya) (got | have) any | want to pm | any (guys | girls | ladies | men | women | females |
            males) (here | in | from | on)
          | (anyone | anybody | any one | any <number>) (_ want to | else | here | there | home | $question_bare_verb |
            seen | have | been | tried | from | up for | in | out there)
          | any (_{1,3} (want to | care to | up for | from | (here | out there) <stop>) | ideas | suggestions |
            thoughts | tips | takers)
          | want to (chat | talk | bet | play | meet | join | come | hang | see | hear) | care to | got any
          | ever (been | hear | heard | seen | tried | notice | noticed | wonder | wondered)
          | you still? (there | okay | sure | serious | kidding me) <number>? <stop>
          | !$question_subject _{1,2} -$question_false_inverter -$question_subject -to (are | do |
            did) you !($question_be | $modal | $question_pronoun) _
        )
    unless:
      - ^ (were | do not) $question_pronoun (to | not | ever | worry | forget)
      - ^^ $question_lead (anyone | anybody | any) !(know | else know) _{1,6} (can | will | would | should | is | are | knows)
      - ((anyone | anybody) else? (who | that) | ^ everyone (has | is | was | can | will))
      - ^ (boy | damn | god) ,? (was | am | did | is | do) (i | he | she)
      - ^^ $question_false_inverter (can | may) i
    match: ["[are you there]", "[Sam did you get my note]", "[anyone know a good dentist]", "Fine. [Is that all you have.]",
      "[did Sam like the soup]", "[u busy]"]
    no_match: [Do your homework., Do it now., So do I., "Had I known, I would have come.", "Should you need it, call.", Don't you dare.,
      "The trouble, I think, is that it leaks.", "Boy, was I wrong.", Anyone can learn it., Not only do you lie but you boast.,
      Did my homework on the bus., Didn't know that Sam left., is really tired today]

  - id: question.unmarked.tag
    label: TAG
    description: A statement that ends in a tag, with no mark.
    phrase:
      - _ , $question_tag_clause <stop>
      - (fine | good | great | okay | well | much | here | thanks | thank you) <break>? (and | n) (you |
          yourself) <number>{0,3} <stop>
      - ^^ (fine | good | great) ,? you <number>{0,3} <stop>
      - _ _ ,? -(but | and) (eh | huh | innit | amirite | $question_auxiliary not (he | she | we | they) | do not you) <stop>
    match: ["[you never read it, did you]", "[cold today eh]", "[fine thanks and you]"]
    no_match: [That is not it., Huh., You were right.]
