version: 1
rules:
  - id: formulae.unpalatable_question.are_you_stupid
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: likely
    description: Asks whether the addressee is stupid or out of their mind.
    phrase:
      - (are | were) you (being | $intensifier | that | this | so){0,4} ($insult_adjective | $named_as | dense |
          thick | insane | crazy | nuts | mental | naive | slow | trolling | on (crack | drugs) |
          out of your $expletive? mind) !(about | at | to (respond | reply | load))
      - are you $intensifier{0,2} (high | drunk | illiterate | (a | an)? troll | new here | for real | twelve | five |
          a child | <number> years old)
          (<end> | or)
      - how $intensifier? ($insult_adjective | dense | thick | naive | high) (are you | can (you | one | someone) |
          (do you | does one) have to be)
      - what are you ,? $expletive? ($insult_adjective | $named_as | <number> | five | twelve | a child | high) <end>
      - what are you (, | $expletive) $expletive? (a | an | some kind of)? _ &<?>
      - are you (some (kind | sort) of | one of those) ($epithet | $insult_figure)
      - what (kind | sort) of ($epithet | $insult_figure) (are you | do you have to be)
      - (can | could) you possibly? (be | sound | get) any more ($insult_adjective | $insult_quality | wrong)
      - have you (been lobotomized | taken your meds | been living under a rock)
      - (do you live | were you) under a rock
      - (are you | did you go) off your meds
      - ^ you (stupid | dumb | high | retarded | new here) (or (something | what))? &<?>
      - (what (are | have)? you been? | have you been) (smoking | smokin) !(cigarettes | for | since | again)
      - were you (dropped on your head | dropped as a | born (yesterday | stupid | this))
      - (have you all? lost | do you even have | do you have) (your | a) $expletive? (mind | brain | brain cell) <end>
      - or (are you)? just being? ($insult_adjective | $named_as | trolling) &<?>
      - are you ((high | drunk) right now | smoking (crack | something))
      - did you (have a stroke | hit your head | fail (_ in)? (high school | kindergarten | english | math | biology))
      - do you always? (act | sound) (this | so) $intensifier? $insult_adjective
      - are you always (this | so | such a) ($insult_quality | $named_as | rude | angry)
    match: ["[Are you really that dense]?", "[What are you, twelve]?"]
    no_match: [Are you high enough to see it?, Am I stupid?]

  - id: formulae.unpalatable_question.can_you_read
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: likely
    description: Asks whether the addressee can read or grasp something simple.
    phrase:
      - (can | did | do | have) you (even | not even | $expletive) (bother to?)? (read | reading | know | understand |
          listen | hear | think | realize | try | look | tell | comprehend | see)
      - (can you not? | can not you | do you know how to) (read | count | spell) <end>
      - (did | do | can | have) you (not | actually) (read | bother)
      - do you ever? (hear | listen to) yourself
      - (what | which) part of ~{1,10} (do not you | do you not | did you not | did not you | are you not |
          is so hard to | can you not) (understand | get | getting | understanding | grasp)
      - (what | which) part of ~{1,10} (are you (struggling | having trouble) with | (is | was) (unclear |
          confusing you | not clear))
      - (can not you | why can not you | why can you not | can you really not | do you (really | seriously | still)
          not) (understand | grasp | comprehend | read | get (it | that | this) | know what)
      - do (you even | not you people? ever?) (have any idea | have a clue | think at all | think before)
      - do you have (any idea | any clue | a clue) (what you are | how (stupid | dumb | ridiculous))
      - (is | was) (reading | thinking | it) (too | that | so)? hard for you
      - (is (that | it | this) | why is (that | it | this) | what is) $intensifier? (so | that | too)
          $expletive? (hard | difficult) (for you | to (understand | grasp | comprehend | get))
      - how $the_hell? (do | can | are | did) you still? not (understand | get | getting | see | know | grasp |
          understanding)
      - do? you do? (know | realize) (what | which) (sub | subreddit | forum | thread | site)
      - you (can not | do not) _{1,3} (read | much | understand) ,? (can | do) you
      - is english not? your (first | second) language
      - (do not you | do you (guys | people)? not) know anything
      - do you ever? think before you (type | speak | post | talk)
      - can not you $expletive (read | understand | see)
      - ^ $order_filler{0,2} [you did not (even | actually) read]
      - did you read _{1,6} at all
      - have you (not been (listening | reading | paying attention) | (completely | just) ignored everything)
    match: ["[Can you even read]?I wrote it twice.", "[Which part of closed don't you get]?"]
    no_match: [Can you read the second file?, Did you read her new novel?]

  - id: formulae.unpalatable_question.what_is_wrong
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: likely
    description: Challenges the addressee's conduct or right to speak.
    phrase:
      - what $the_hell? is $expletive? (wrong | the matter) with you
      - what $the_hell is with you
      - ^ $order_filler{0,2} [what $the_hell? is your $expletive? (problem | deal | damage)] (<end> | $address)
      - who $the_hell? (do you think you are <end> | asked you | are you to | made you (the | king | god | judge))
      - (what | why | how | who | where) $the_hell (are | do | did | would | have | were | can | is | does)?
          not? (you | your) !(_{0,3} $praise) -(how the hell are you)
      - ^ (the (fuck | hell | fucks) | tf) ((are | do | did)? you | is? wrong with you | is (that | this | your))
      - what $the_hell (does | is) (that | this) even? (supposed to)? (mean | have to do)
      - who (gives a (fuck | shit | damn | crap) | $the_hell (cares | asked))
      - what are you (even (talking | on) about | even? going on about | on about | (babbling | rambling | blathering |
          whining | bitching) about)
      - do you have (anything | nothing) better to do
      - do not you have ((anything | something) better to do | somewhere else? to be | (homework | a life))
      - why (are you (still | even) | do you keep) (talking <end> | here | posting | commenting | replying |
          responding | typing)
      - why (are you (people | guys | all)? | do you have to be | must you be) being? $intensifier{0,2} (this |
          that)? ($named_as |
          $insult_adjective | dense)
      - why (do you keep | must you | do you always) (lying | lie | _{0,2} ($worthless_quality | $rubbish))
      - do you not? (ever shut up | have nothing better to do | have no (shame | life))
      - ^ how dare you
      - ^ $order_filler{0,2} [why are you here] (&<?> | instead | then | if)
      - what are you even doing (here | on this)
      - why do you (choose to | insist on) (be | being) $named_as
      - (should not you be | is not it past your) (bedtime | in (school | bed) | doing your homework)
    match: ["[What is wrong with you]?", "[Why are you still posting]?"]
    no_match: [What is wrong with your bike?, What the hell is a monad?]

  - id: formulae.unpalatable_question.taunt
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: likely
    description: Taunts the addressee with a question.
    phrase:
      - $clause_opening [are? you (mad | triggered | salty | butthurt | jelly)] ,? (bro | brah | <?>)
      - ^ !(too | very | pretty | thanks | thank | nothing | much | cost | matter | change | help)
          $any_modifier much &<?>
      - (did i | did (that | someone)) (hurt your (little | precious)? (feelings | fee fees) | (hit | strike | touch)
          a nerve)
      - (did | does) _{1,5} trigger you
      - that is your (comeback | argument | rebuttal) &<?>
      - (is that | that is) really? (all | the best) you (have? got | have | can (do | come up with)) &<?>
      - (are you | you) going to cry
      - are you (intentionally | deliberately | purposely | purposefully | just) (trying to | being)? (misunderstand |
          misunderstanding | misreading | missing the point | obtuse | ignoring | miss)
      - ^ who hurt you
      - (want | need | like) some (cheese with | aloe for) (that | your)
      - does your (mom | mommy | mother) know
      - ^ (have you | you)? ever heard of (context | google | sarcasm | a dictionary)
      - you do not get out much
      - (would you like | do you want) a (medal | gold star) (&<?> | for | or something)
      - (is that what | did) your (mom | mommy | mother) (told | tell | teach | taught) you
      - did _{1,3} make you cry
      - are not you proud of yourself
    match: ["[Bitter much]?", "Aw, [did I hit a nerve]?"]
    no_match: [Do you travel much?, Are you mad about football?]

  - id: formulae.unpalatable_question.presupposition
    label: UNPALATABLE_QUESTION
    subtype: presupposition
    certainty: possible
    description: Asks a question that takes the addressee's fault or folly for granted.
    phrase:
      - do you (really | seriously | honestly | actually) (believe | think) (that | this) ($rubbish | shit | &<?>)
      - are you $intensifier? (incapable of | unable to $grasp | allergic to (facts | logic | reading))
      - how many times (do | must | does) (i | we | someone) (have to | need to)? (tell you | explain | say | repeat)
      - (do | must) i really? (have to | need to)? (spell (it | this | that) out | draw you a)
      - what (planet | universe) _{0,2} (are you | do you live)
      - do you (really | seriously | honestly) (think | believe | expect) that? (i | we | anyone | anybody | you | your)
      - -(what | where | when) are you (really | seriously | honestly | actually) (going to (argue | claim | pretend |
          tell | say | sit | try | defend | compare | deny) | trying to | suggesting | arguing | comparing | claiming |
          saying | defending | that | this | so) !(happy | sure | good | close)
      - are you $expletive (serious | for real)
      - ^ $order_filler{0,2} [(dafuq | the fuck) (are you | you) _{0,2} (on | talking) about]
      - are you serious right now
      - do you (always | just | enjoy | like) (lie | lying | make (things | stuff | shit) up | making (things | stuff |
          shit) up | being wrong)
      - (is this | is it) your first (time | day) on (reddit | the internet)
      - (are you | you) even? (listening | paying attention) &<?>
      - (were not you | were you not | are you even) (listening | paying attention | reading | trying)
      - in (what | which) (world | universe | reality)
      - is (that | this) supposed to (be (funny | clever | witty | an (argument | insult | attempt) | a (joke |
          comeback | threat)) | impress | (make sense | mean something))
      - are you even? old enough to
      - ^ $order_filler{0,2} [(did | have) you read (the (title | article | post | op | thread | sidebar | rules) |
          my (post | comment) | what i)]
      - ^ $order_filler{0,2} [you (really | seriously | still)? (can not | do not) (understand | grasp | comprehend |
          read | get it)] _{0,20} <?>
      - why (do not | can not) you just? (admit | stop | shut | try (reading | thinking) | learn | grow)
      - (have you tried | are you on) (crack | meth | therapy | medication | thinking | reading) <end>
      - ^ (do | did | can | why do | why did | why are | how do) you (_{0,8} -(a | the | that | this | my | how |
          as | so) | read (the | my)) (fucking | goddamn) !believe _{1,8} &<?>
      - (when | why) (are | do not) you (going to | just)? (kill yourself | die | grow up | shut up)
      - do you ever (say | post | write | have) anything (coherent | useful | intelligent | worthwhile)
      - have you no (arguments | sense | shame | decency)
      - is your (caps lock | brain | keyboard | google) key? broken
      - ^ $order_filler? [(feeling | getting) a (little | bit) _] ,? are (you | we)
      - (why | how) (are | do | would | can) you _{0,8} ($worthless_quality | $rubbish | $personal_failing) _{0,8} &<?>
    match: ["[How many times do I have to explain] it?"]
    no_match: [How many times do I have to reboot?]

  - id: formulae.unpalatable_question.abusive
    label: UNPALATABLE_QUESTION
    subtype: question
    certainty: possible
    description: Puts a question to the addressee in abusive or belittling words.
    phrase:
      - $clause_opening [$wh_word? (are | do | did | can | have | were | would | will) not? you _{0,10} ($dim_adjective
          | $insult_noun | $personal_failing | ass | (his | your | my) (dick | cock) | your (mommy | meds)) _{0,10}] <?>
      - $clause_opening [you (really | just | seriously | clearly | guys | people){0,2} (do not | can not | have no |
          did not | have not) (know | get | understand | read | idea | clue | think | even) _{0,10} ,? (do | can | did |
          have) you] <end>
      - $clause_opening [are you (like | only)? <number>] (<?> | or something)
      - $clause_opening [you (really | honestly | seriously | actually) (think | thought | believe | expect)] _{0,20} <?>
    unless: (i | me) _{0,3} ($dim_adjective | $insult_noun) | or <number>
    match: ["[Did you ask your mommy first]?", "[You really don't get it, do you]?"]
    no_match: [Do you think I was stupid to sell?, "You don't drive, do you?"]
