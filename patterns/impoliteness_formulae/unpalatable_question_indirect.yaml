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
      - $clause_opening [(are you | you are) (people | guys)? $intensifier{0,2} (so | that | this) (blinded | blind |
          desperate | insecure | paranoid | obsessed | fragile)] _{0,20} <?>
      - $clause_opening [(are you | you) even? reading (what you | my (posts | comments | replies))]
      - $clause_opening [(do | does) you (people | guys)? have (basic | any) (reading | comprehension | self respect | shame)]
      - $clause_opening [(your | you are) new (here | to this) ,? are not you] <end>
      - $clause_opening [(just)? how new are you]
      - $clause_opening [(how come | why) you (did not | can not | do not) read | did not you read (the | my)]
      - $clause_opening [(what is it | what) (that)? (you do not | do not you | do you not) (understand | get)] <?>
      - $clause_opening [(are you | you) (trying | pretending) to (sound | look | be | seem) (smart | clever | edgy |
          stupid | dumb | obtuse | funny)] _{0,6} <?>
      - $clause_opening [how (shit | shitty | bad | stupid | dumb | sad | pathetic | big | much) of (a | an) _ (do | does |
          are) (you | one | all of you)]
      - $clause_opening [how (smart | bright | clever) (do | does) (you | one) have to be]
      - $clause_opening [(do | did) you just? (come | get) on? here (to | and) (disagree | complain | whine | troll | argue)]
      - $clause_opening [(why do not you | when are you going to) (add something | contribute something | say something
          useful | talk like | act like | stop (denying | lying | pretending) | suck)]
      - $clause_opening [(do | did) you (fuck | sleep with | suck off | blow) your _] _{0,4} <?>
      - $clause_opening [is (the | little | widdle)? baby (mad | upset | sad | going to cry)]
      - $clause_opening [(did | has) your brain (stop | stopped | die | melt | break)]
      - $clause_opening [you (can not | could not) (parse | follow | grasp | comprehend) _{1,10}] <?>
      - $clause_opening [do you (understand | know) how _{0,2} $expletive] _{1,12} <?>
      - $clause_opening [(can not | could not) you be (any)? more _ | (could | can) you be any more _] <?>
      - $clause_opening [(are you | you are) $intensifier? one to talk]
      - (is that | is _{1,6}) the best you can (do | come up with)
    match: ["[Why do you keep dodging] it?", "[Does that make you feel big]?"]
    no_match: ["Why do you keep bees?", "Do you know the way?"]
