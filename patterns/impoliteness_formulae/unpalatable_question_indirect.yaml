version: 1
rules:
  - id: formulae.unpalatable_question.challenge
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: possible
    description: Asks a question that doubts the addressee's wits, motives or standing.
    phrase:
      - $clause_opening [are you (even | being | actually | seriously){1,2} (serious | for real | joking | kidding)]
      - $clause_opening [(are you | you are) (afraid of | scared of | allergic to) (facts | the truth | answering |
          evidence | statistics | logic)] _{0,4} <?>
      - $clause_opening [(can | do | did) you (not | really not | seriously not | still not) (see | get | understand |
          grasp | comprehend | realize | catch | know | notice | grok)] _{0,20} <?>
      - $clause_opening [(do | can) you (comprehend | even | understand (what _{1,2} (means | is) | how _{1,2} (work |
          works) | english | anything))] _{0,20} <?>
      - $clause_opening [do you know (what (a | an)? _{1,2} means | how to read)] <?>
      - $clause_opening [you (do | are) (realize | realise | understand | aware)] ~{1,20} right <?>
      - $clause_opening [have you (ever | even) (actually | even | bothered | once)] _{0,20} <?>
      - $clause_opening [have you (tried | considered) (not _ | shutting | growing | using your | getting a (life |
          job))]
      - $clause_opening [(have you (looked in | checked) | do you own) (a | the) mirror]
      - $clause_opening [(why | how come) (do | are | must)? you (keep | always | insist on | still | constantly |
          continue to) (ignoring | dodging | avoiding | pretending | repeating | defending | whining | arguing |
          twisting | deflecting | trying | making | lying | bringing | assuming | putting)]
      - $clause_opening [why (are | do | would | did) you (lie | lying | pretend | pretending | dodging | ignoring |
          whining | bother | even | care so much | hate | so (obsessed | afraid | insecure | desperate | butthurt |
          salty | bad))]
      - $clause_opening [do you (really | honestly | seriously | actually) (expect (me | us | anyone) | need me to |
          have to | not)] _{0,20} <?>
      - $clause_opening [(do | does) (you | it | that) (get off on | enjoy being | get (paid | enjoyment | a kick) |
          make you feel (better | good | big | smart | superior) | hurt (to be | being))]
      - $clause_opening [(what | who) (makes you (think you | so special | (a | an) (expert | authority)) | gave you
          the right | gives you the right | does that say about you | died and made you)]
      - $clause_opening [(are you | you are) (the | my) (thought police | grammar police | arbiter | authority |
          mother | mom | dad)] _{0,15} <?>
      - (struck | hit | touched | touch | strike) a nerve <?>
      - ^ $order_filler{0,2} [still (mad | salty | bitter | butthurt | crying)] _{0,6} <?>
      - ^ $order_filler{0,2} [(is this | is that) (a joke | a troll | a serious (question | post | comment) | the best
          you)] <end>
      - ^ $order_filler{0,2} [you call (that | this) (a | an)? _] <?>
      - what $the_hell (are we | is (this | that) (shit | crap | supposed)) | what $the_hell does _{1,5} have to do
          with
      - ^ $order_filler{0,2} [how old are you] (again | , <number>)
      - $clause_opening [(could | can) you _{0,2} (lie | try | miss the point | whine) any harder]
      - $clause_opening [(are | were) you $words_between{1,4} ($insult_adjective | $rude_name | dense | illiterate | a
          troll)]
      - $clause_opening [what are you ,? (a | an)? (racist | new)] <?>
      - ^ $order_filler{0,2} [(do not you have (a | an | some) _ to _ | should not you be _{1,6} somewhere | is this
          your first _ or something | were you (homeschooled | raised (by | in a barn)))]
      - ^ $order_filler{0,2} [(did | have) you (forget | forgot | forgotten) how to (read | think | english | count)]
      - $clause_opening [(did | do | are) you (seriously | honestly) (not | never | just | implying | playing)]
          _{0,20} <?>
      - $clause_opening [did you really (think | just)] _{0,20} <?>
      - $clause_opening [(why do you (feel the need | insist on) | how can you not (see | hear | tell))]
      - $clause_opening [(and | so)? (you are the (sane | smart | mature) one | coming from you)] <?>
      - $clause_opening [do you have any idea how (offensive | ignorant | silly | pathetic | childish)]
      - (is that | is _{1,6}) the best you can (do | come up with)
    match: ["[Why do you keep dodging] it?", "[Does that make you feel big]?"]
    no_match: ["Why do you keep bees?", "Do you know the way?"]
